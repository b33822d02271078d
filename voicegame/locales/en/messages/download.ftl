download-offer =
    { $deaf ->
        [yes] May I download the Vosk speech model, to understand speech? It is { $megabytes } megabytes.
       *[no] May I download the Vosk speech model, to understand you better? It is { $megabytes } megabytes.
    }
download-started = Downloading in the background.
download-under-way = The download is under way.
download-not-needed = The Vosk model is installed already.
download-progress = Download { $percent } percent.
download-done = The Vosk model is installed.
download-in-use = I am listening with Vosk.
