backup-menu = Backups
backup-make = Make a backup
backup-restore = Restore a backup
backup-written = Backed up to { $file }, in { $folder }.
backup-handed-over = Your backup is { $file }. It goes to your downloads.
backup-in-the-way = { $file } is some other file, so I left it. Give another name.
backup-unwritten =
    { $full ->
        [yes] No backup was made: the disk is full. Make room, and try again.
       *[no] No backup was made: I cannot write there. Choose another file or folder.
    }
backup-choose = Choose the backup file.
backup-which = Which backup?
backup-this-one = Restore { $file }?
backup-none = I found no backup in Documents, Downloads or on the desktop. Put it there, under its own name, and ask again.
backup-restored =
    { $any ->
        [yes] Restored { AND($parts) }.
       *[no] Restored. Your games and settings here were up to date.
    }
backup-count =
    { $what ->
        [saves] { $count } { $count ->
            [one] saved game
           *[other] saved games
        }
        [results] { $count } { $count ->
            [one] finished game
           *[other] finished games
        }
        [rules] { $count } { $count ->
            [one] rules file
           *[other] rules files
        }
       *[settings] { $count } { $count ->
            [one] setting
           *[other] settings
        }
    }
backup-foreign = { $file } is not a Ninety-Nine backup. Choose another file.
backup-unusable =
    { $newer ->
        [yes] { $file } is from a newer version. Upgrade the game, and restore it then.
       *[no] { $file } is damaged, so nothing was restored. Try another backup.
    }
backup-unreadable =
    { $missing ->
        [yes] There is no file called { $file }. Check its name and folder.
       *[no] I cannot open { $file }. Choose a file that you may read.
    }
backup-large = { $file } is over { $megabytes } megabytes, too large for a backup. Choose another file.
backup-no-room = This server has no room for { $file }. Delete some saved games, or restore it on a computer.
backup-stopped =
    { $full ->
        [yes] The disk is full, so not all was restored. Make room, and restore again.
       *[no] I cannot write in the game's folder, so not all was restored. Nothing is lost: restore again later.
    }
