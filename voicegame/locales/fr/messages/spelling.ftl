### Spelling aloud. The quoted words must match done, delete and list_alphabet in words.yaml.

spelling-what =
    { $setting ->
        [name] votre nom
       *[server] l'adresse du serveur
    }
spelling-ask =
    { $aloud ->
        [yes] Tapez { spelling-what }, ou épelez avec des lettres ou des mots comme alpha, bravo. Puis dites « fini ».
            « Effacer » retire une lettre, et « alphabet » donne la liste des mots.
       *[no] Tapez { spelling-what }.
    }
spelling-letters = { LIST($letters) }.
spelling-nothing = Rien pour l'instant.
spelling-alphabet = { LIST($alphabet) }. Et aussi : accent aigu, accent grave, cédille, les chiffres, { LIST($marks) }.
