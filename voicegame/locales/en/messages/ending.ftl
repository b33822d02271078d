ending-always-ahead =
    { $own ->
        [yes] You led from start to finish.
       *[no] { $name } led from start to finish.
    }
ending-last-card = It came down to the last card.
ending-turned =
    The game turned in round { $round }, when { $hit ->
        [yes] { $own ->
            [yes] you hit { $total }.
           *[no] { $name } hit { $total }.
        }
       *[no] { $own ->
            [yes] you went over { $total }.
           *[no] { $name } went over { $total }.
        }
    }
ending-comeback =
    { $own ->
        [yes] You came back from { $behind } tokens down.
       *[no] { $name } came back from { $behind } tokens down.
    }
