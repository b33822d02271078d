### What only a server tells its visitors.

visitor-not-kept =
    This browser keeps nothing, so your games are lost when you close the page. To keep them,
    allow cookies for this site, or take a backup.
visitor-microphone-unused =
    Microphone off: it was not in use, and another player needed it. Press Microphone to speak again.
visitor-room-full = Your room on this server is full, so new games are not being saved. To make room, delete a saved game.
