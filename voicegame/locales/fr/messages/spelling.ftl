### Spelling aloud. The quoted words must match done, delete and list_alphabet in words.yaml.

spelling-what =
    { $setting ->
        [rules] un nom pour ces règles
        [name] votre nom
       *[server] l'adresse du serveur
    }
spelling-ask =
    { $by ->
        [tap] { spelling-by-touch }
        [swipe] { spelling-by-touch }
       *[other] { spelling-in-words }
    }
spelling-by-touch = Tapez ou dictez { spelling-what }, ou choisissez ses lettres.
spelling-in-words =
    { $aloud ->
        [yes] Tapez { spelling-what }, ou épelez avec des lettres ou des mots comme alpha, bravo. Puis dites « fini ».
            « Effacer » retire une lettre, et « alphabet » donne la liste des mots.
       *[no] Tapez { spelling-what }.
    }
spelling-letters = { LIST($letters) }.
spelling-nothing = Rien pour l'instant.
spelling-alphabet = { LIST($alphabet) }. Et aussi : accent aigu, accent grave, cédille, les chiffres, { LIST($marks) }.
spelling-choose = Choisir les lettres
spelling-row = De { $first } à { $last }
spelling-marks = Signes
spelling-delete = Effacer
spelling-done = Terminé
spelling-is-it = Je vous appelle { $text } ?
