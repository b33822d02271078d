### Spelling aloud. The quoted words must match done, delete and list_alphabet in words.yaml.

spelling-what =
    { $setting ->
        [rules] a name for the rules
        [name] your name
       *[server] the server's address
    }
spelling-ask =
    { $by ->
        [tap] { spelling-by-touch }
        [swipe] { spelling-by-touch }
       *[other] { spelling-in-words }
    }
spelling-by-touch = Type or dictate { spelling-what }, or choose its letters.
spelling-in-words =
    { $aloud ->
        [yes] Type { spelling-what }, or spell it with letters or words like alpha, bravo. Then say "done".
            "Delete" removes a letter, and "alphabet" lists the words.
       *[no] Type { spelling-what }.
    }
spelling-letters = { LIST($letters) }.
spelling-nothing = Nothing yet.
spelling-alphabet = { LIST($alphabet) }. Also digits, { LIST($marks) }.
spelling-choose = Choose letters
spelling-row = { $first } to { $last }
spelling-marks = Marks
spelling-delete = Delete
spelling-done = Done
spelling-is-it = Shall I call you { $text }?
