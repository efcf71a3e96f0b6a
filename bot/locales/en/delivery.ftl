refused-no-bot-user = Only my commands were added to this server, so I can't post here. Ask someone with Manage Server to [add me with this link](<{ $link }>), and try again.
refused-private-thread = I'm not in this private thread, so I can't post here. Mention { $bot } in a message here to add me, and try again.
refused-not-from-dm = I can't open a lobby in { $channel } from here. Try there, or open one in another channel.
refused-uploads-limited = Discord isn't accepting files on this server just now, so I can't send yours. Try again later, or on another server that I'm on.
permission-connect = Connect
note-dm-failed = My direct message didn't get through this time, so here is your hand. Your preference hasn't changed.
