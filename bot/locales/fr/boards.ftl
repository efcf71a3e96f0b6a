### Model-written.

## Share

button-share = Partager
shared-by = Partagé par { $name }
refused-just-shared = Vous venez de le partager ici.
refused-you-cannot-post = Vous ne pouvez pas écrire dans ce salon. Essayez dans un salon où vous le pouvez.
refused-cannot-post = Je ne peux pas écrire ici. Demandez à la modération de me donner ces permissions dans ce salon : { $missing }.
refused-not-posted = Discord ne m’a pas laissé écrire ici. Essayez dans un autre salon.
refused-post-failed = Discord n’a pas accepté mon message. Réessayez dans un instant.

## A server's settings for its boards

option-settings-time_zone = Le fuseau horaire du serveur, par exemple Europe/Paris
button-boards-settings = Classements et fuseau horaire
button-settings = Retour aux réglages
boards-title = { $game } : classements et fuseau horaire
zone-now = **Fuseau horaire :** { $zone }, où il est { $time }. Les jours, les semaines et les mois du serveur le suivent, dans les deux jeux.
zone-other = Si le vôtre n’est pas dans la liste, donnez à `settings` l’option `time_zone`.
refused-time-zone = Je ne connais pas ce fuseau horaire. Nommez-le par sa ville, comme ceci : { $examples }.
