## The game's own files. $what is save, statistics or progress.

storage-closed =
    { $what ->
        [statistics] The statistics file cannot be opened.
        [progress] The progress file cannot be opened.
        [practice] The practice file cannot be opened.
       *[save] A saved game cannot be opened.
    } Check the permissions of the game's folder.
storage-unusable =
    { $newer ->
        [yes] { $what ->
            [statistics] The statistics file is from a newer version of the game.
            [progress] The progress file is from a newer version of the game.
            [practice] The practice file is from a newer version of the game.
           *[save] A saved game is from a newer version of the game.
        }
       *[no] { $what ->
            [statistics] The statistics file is damaged.
            [progress] The progress file is damaged.
            [practice] The practice file is damaged.
           *[save] A saved game is damaged.
        }
    } { $kept ->
        [yes] I have kept it aside, and will go on without it.
       *[no] I will go on without it.
    }
storage-saves-unreadable = I cannot open your saved games. Check the permissions of the game's folder.
storage-not-saving =
    { $full ->
        [yes] The disk is full, so nothing is being saved.
       *[no] The game's folder cannot be written to, so nothing is being saved.
    } You can play on.
storage-two-copies = This game was also played on in another window. I am saving both, as two games.
storage-overtaken = This game has moved on in another window. To go on from there, quit and open Ninety-Nine again.
storage-record-unwritable = The record file cannot be written to. You can play on.

## The settings file as a whole. $cause is one of the four sentences that follow.

storage-settings-unused = { $cause } I am using the usual settings.
storage-settings-unkept = { $cause } Changes last only until you quit.
storage-settings-closed = The settings file cannot be opened.
storage-settings-version = The settings file is from another version. I will use what I can.

## One line of it. $name, $action and $choices are as written in the file, in every language.

storage-settings-line = I skipped line { $line } of the settings file, which I cannot read.
storage-settings-unknown = The settings file has a setting that I do not know: { $name }.
storage-settings-key = In the settings file, the key for { $action } cannot be used. The usual one stays.
storage-settings-choice = In the settings file, { $name } must be { OR($choices) }. I am using the usual.
storage-settings-number = In the settings file, { $name } must be a number from { $least } to { $most }. I am using the usual.
# Leave easy, medium, hard, total, f5 and the language codes as they are: the file takes only those.
storage-settings-text =
    { $setting ->
        [opponents] In the settings file, { $name } must be a list of one to five of easy, medium and hard.
        [name] In the settings file, { $name } must have at most 24 characters, and cannot be "you".
        [wake_word] In the settings file, { $name } must be one to three words.
        [language] In the settings file, { $name } must be a language's code, such as en or es.
        [server] In the settings file, { $name } must be a server's address, or empty.
        [keys] In the settings file, { $name } must be a table of actions and keys, such as total = "f5".
       *[other] In the settings file, { $name } must be a name in quotes, or empty.
    } I am using the usual.
storage-settings-more =
    { $count ->
        [one] There is 1 more fault.
       *[other] There are { $count } more faults.
    }
storage-settings-unreadable =
    { $cause ->
        [too-large] The settings file is larger than { $kilobytes } kilobytes.
        [rich-text] The settings file is rich text, and must be saved as plain text.
       *[not-text] The settings file is not plain text.
    }
storage-settings-twin = I use { $used }, and not { $file } beside it. Keep only one.
