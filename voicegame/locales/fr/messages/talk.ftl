talk-welcome = Je vous en prie.
talk-other-table =
    { $easier ->
        [yes] Essayer une table plus facile ?
       *[no] Essayer une table plus difficile ?
    }
talk-remark =
    { $mood ->
        [pleased] Tant mieux.
        [upset] Courage, la chance tourne.
        [thinking] Prenez votre temps.
        [sorry] Il n'y a pas de mal.
        [praise] Tant mieux.
        [complaint] Pardon. « Aide » dit ce qui marche.
        [suspicious] La donne est honnête. Vos cartes restent cachées.
        [about_a_bot] Ces robots, alors.
        [too_hard] Courage. Essayez les « astuces ».
        [too_easy] Bravo. Essayez les « rivaux ».
       *[understood] D'accord.
    }
talk-cannot =
    { $wish ->
        [peek] Les cartes non jouées sont secrètes. Demandez plutôt « quelles cartes sont sorties ».
        [swap] On ne pioche qu'en jouant une carte. « Conseil » vous dit laquelle.
        [play_several] Une carte par tour. Dites la première.
        [get_tokens] On ne peut pas ajouter de jetons. Une « nouvelle partie » les rend tous.
        [rename] Les robots gardent leur nom. Vous pouvez dire « changer mon nom ».
       *[do_other_things] Je ne sais jouer qu'au Quatre-vingt-dix-neuf. « Aide » dit ce que je peux faire.
    }
