saves-none =
    { $advise ->
        [yes] No game is waiting. Say "new game".
       *[no] No game is waiting.
    }
    .touch = No game is waiting.
saves-unreadable = I cannot open the saved games. Check the permissions of the game's folder.
saves-choose =
    { $purpose ->
        [list] Latest first: { $games } Say a number to go on with it, or "delete a saved game".
        [delete] Delete which? Say a number. Latest first: { $games }
       *[resume] Say a number. Latest first: { $games }
    }
    .touch = Which game? Latest first: { $games }
saves-online = an online table
saves-game = { $when }, against { LIST($opponents) }, round { $round }, total { $total }, tokens { $own } to { AND($others) }
saves-delete = { CAP($game) }. Delete it for good?
saves-deleted = Deleted.
saves-kept = Kept.
saves-seat-in-use = That is this table. Say "leave the table".
saves-delete-one = Delete a saved game
