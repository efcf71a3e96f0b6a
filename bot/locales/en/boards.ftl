## Share

button-share = Share
shared-by = Shared by { $name }
refused-just-shared = You have just shared that here.
refused-you-cannot-post = You may not post in this channel. Try in one where you may.
refused-cannot-post = I can't post here. Ask a moderator to give me these permissions in this channel: { $missing }.
refused-not-posted = Discord would not let me post here. Try in another channel.
refused-post-failed = Discord did not take my message. Try again in a moment.

## A server's settings for its boards

option-settings-time_zone = The server's time zone, such as Europe/Helsinki
button-boards-settings = Boards and time zone
button-settings = Back to settings
boards-title = { $game }: boards and time zone
zone-now = **Time zone:** { $zone }, where it is now { $time }. The server's days, weeks and months follow it, in both games.
zone-other = For one that is not listed, give `settings` the option `time_zone`.
refused-time-zone = I don't know that time zone. Name it by its city, like this: { $examples }.
