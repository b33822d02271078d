# Fetching and installing speech models. $name is a model's name on the command line, such as whisper.

## Faults

model-unreachable = I could not reach the download site. Check the internet connection.
model-refused = The download site did not give the model. Try again later.
model-cut-off = The download was cut off. Check the internet connection and try again: it will go on from there.
model-arrived-damaged = The download arrived damaged. Try again later.
model-download-too-large = The download is too large to be the model. Try later.
model-failed = The download failed. Try again later.
model-busy = The speech model is already being installed. Wait for it.
model-disk-full = The disk is full. Free { $megabytes } megabytes and try again.
model-not-copied = The speech model could not be copied to the game's folder. Check the folders' permissions and try again.
model-no-such-source = There is no file or folder called { $source }. Check the name.
model-file-missing = That folder has no file called { $file }. Get it from { $hub } on Hugging Face.
model-file-differs = The file { $file } is damaged, or belongs to another model. Get it again from { $hub } on Hugging Face.
model-bad-zip = That file is damaged, or is not a zip file. Get it again.
model-too-large = That is too large to be the game's speech model. Use one of Vosk's small models.
model-unsafe-zip = That zip file is unsafe: it points outside its folder. Use one of Vosk's small models.
model-damaged = The speech model is damaged, or cannot run on this computer.

## The `model` command

# One line of `model list`.
model-entry =
    { $name }: { $name ->
        [vosk] hears English commands quickly.
        [whisper] understands everyday speech, in English and Spanish.
        [whisper-base] a larger Whisper, for French.
        [piper] a natural English voice.
       *[other] the largest, for Hindi.
    } { $megabytes } MB, { $licence } licence, { $installed ->
        [yes] installed.
       *[no] not installed.
    }
model-downloading = Downloading the speech model, { $megabytes } MB.
model-copying = Copying the speech model.
model-percent = { $percent } percent.
model-already-installed = That model is installed already, and works.
model-installed =
    { $name ->
        [vosk] The speech model is installed. The game will listen with Vosk from now on.
        [piper] The natural voice is installed. To use it, say "natural voice" in the game.
       *[other] The speech model is installed. The game will listen with Whisper from now on.
    }
model-needs-library = This copy of the game cannot use it yet. Install the game with its natural-voice extra.
model-needs-source = Only English has a Vosk model to download. For another language, name its zip file or folder.
model-wanted = To understand speech well, the game needs a download of { $megabytes } MB. To skip it, press Control C.
model-none-wanted = There is no speech model to download.
