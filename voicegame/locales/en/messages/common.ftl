# $first is the first letter of the last item, for languages whose "and" or "or" depends on it.
common-list =
    { $joint ->
        [and] { $head } and { $last }
        [or] { $head } or { $last }
       *[plain] { $head }, { $last }
    }
