### The static site, where the whole game runs on the player's own device.

## Before the game runs. The page puts a number in place of PERCENT.

site-loading = Loading the game.
site-progress = PERCENT percent.
site-nearly = Nearly ready.
site-insecure = The game runs only from an https address, and this is not one. Put https at the start of the link, or ask for another.
site-browser = This browser cannot run the game. Update it, or open the link in Chrome, Safari or Firefox. On an iPhone, Lockdown Mode must be off for this site.
site-download = The game did not arrive whole. Check your connection, then press Start. If it happens again, reload the page.
site-memory = This device is short of memory. Close other tabs and apps, then press Start.
site-crash = The game has stopped unexpectedly. Press Start to go on from the last saved play.

## Keeping the games

site-storing =
    { $outcome ->
        [works] The game is being saved again.
        [full] This device is full, so nothing is being saved. You can play on. Free some space, or take a backup before you leave.
       *[refused] This browser keeps nothing, so your games are lost when you close the page. Allow this site to store data, or take a backup.
    }
site-not-offline =
    { $cause ->
        [full] This device has no room for the game, so it will need a connection next time. Free some space.
        [download] Part of the game did not arrive, so it will need a connection next time.
       *[browser] This browser cannot keep the game, so it will need a connection each time. A private window may be the cause.
    }
site-keeping =
    { $risk ->
        [week] This browser deletes your games after a week away.
        [space] This browser may delete your games if the device fills up.
       *[none] The game now works with no connection.
    } { CAP(OR($ways)) }?
site-do-install = add to the home screen
site-do-backup = take a backup
site-do-later = not now
site-install-steps =
    { $way ->
        [prompt] Your browser is asking whether to install the game. Choose Install.
        [iphone] With VoiceOver on, find Share in the browser's toolbar, or under More. Choose Add to Home Screen, then Add. From then on, open Ninety-Nine from the home screen, or ask Siri to.
       *[menu] Open the browser's own menu, and choose Install, or Add to Home screen. That menu speaks only with a screen reader.
    } { $moving }
site-install-moving = It starts empty there, so take a backup here first, and restore it there.

## Listening

site-microphone-notice = Your speech stays on this device, and is never stored.
site-ear-offer = To hear you, I need to download { $megabytes } megabytes, once. Shall I?
site-ear-fetching = Downloading. You can play meanwhile.
site-ear-progress = Download: { $percent } percent.
site-ear-not-kept = This device has no room to keep the download, so I will need it again next time.
site-ear-loading = Getting ready to listen.
site-ear-language = On this device I can hear only English and Spanish. Play by touch, or dictate into the command field.
site-ear-fault =
    { $fault ->
        [download] The download did not arrive whole. Check your connection, then press Microphone.
        [memory] Listening did not finish loading, probably for lack of memory, so the microphone is off. Close other apps and press Microphone, or play by touch.
        [slow] This device is too slow to listen, so the microphone is off. Play by touch, or dictate into the command field.
        [browser] This browser cannot listen. Update it, or play by touch or dictation.
       *[crash] Listening has stopped unexpectedly. Press Microphone to try again, or play by touch.
    }

## Table servers

site-server-unencrypted = From this page I can reach only a server with an https address. Ask for that address, or open that server's own page.
site-server-unreachable = The server did not let me in. Check your connection and its address. Its operator must also allow this site.
