# Words in quotation marks are commands, and must work in your language.

# $deaf: nothing can be heard without it. $count is the number of models.
download-offer =
    { $deaf ->
        [yes] To understand speech,
       *[no] To understand you better,
    } { $count ->
        [one] may I download a speech model? It is { $megabytes } megabytes.
       *[other] may I download { $count } speech models? Together they are { $megabytes } megabytes.
    }
download-started = Downloading in the background.
download-under-way = The download is at { $percent } percent.
download-progress = Download { $percent } percent.
download-not-needed = The speech models are installed already.
download-unusable = This copy of the game cannot run any more speech models.
# $cause is a whole sentence. $more: another model is still to come.
download-failed =
    { $cause } { $more ->
        [yes] I am trying the next model.
       *[no] { "" }
    }
# $whole is "no" if another model failed to arrive.
download-done =
    { $whole ->
        [yes] The download is done. I will understand you better now.
       *[no] One speech model is installed. For the other, say "improve recognition" later.
    }

download-natural-offer = May I download the natural voice? It is { $megabytes } megabytes.
# $speaking is "no" while a screen reader or plain text has taken the place of the game's voice.
download-natural-voice =
    { $speaking ->
        [yes] This is the natural voice. To go back, say "system voice".
       *[no] The natural voice is chosen. To hear it, say "use speech".
    }
    .touch = The natural voice is chosen.
download-system-voice = This is the system voice.
download-natural-not-in-language = The natural voice speaks only English.
download-natural-not-on-server = This server has no natural voice.
download-natural-not-in-this-copy = This copy of the game comes without the natural voice. The manual's page on installing says how to add it.
