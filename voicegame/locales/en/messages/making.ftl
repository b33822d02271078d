### Making rules by talking or tapping.

making-title = Change the rules
making-ask =
    { $first ->
        [no] What else?
       *[yes]
            { $words ->
                [yes] Say a change, such as "the king makes 99" or "five cards each". Or say "other rules", or "done".
               *[no] Choose what to change.
            }
    }
making-item =
    { $item ->
        [card] A card
        [hand] Hand size
        [tokens] Tokens
        [milestones] Milestones
        [name] Name
        [other] Other rules
        [undo] Undo
        [open] Open a rules file
        [write] Write a rules file
        [read] Read the changes
        [drop] Drop the changes
        [copy] A new set
        [delete] Delete these rules
        [plus] Adds
        [minus] Takes away
        [set] Sets the total
        [double] Doubles
        [halve] Halves
        [nothing] No change
        [choice] A choice of two
        [turn] Who goes next
        [suit] One suit only
        [usual] As usual
        [skip] Skips a player
        [reverse] Reverses
        [choose] Its player chooses
        [three] All three: 33, 66 and 99
        [limit] Only going over 99
       *[done] Done
    }
making-which-card = Which card
making-instead = { $rule } Instead
making-first = First way
making-second = Second way
making-row = { $first } to { $last }
making-how-many = { making-item }: { $first } to { $last }?
making-tokens = Tokens: { $tokens } each.
making-called = They are called { $name }.
making-call-it = rename it to … | rename them to … | rename the rules to … | rename them … | change the name to … | change their name to … | call it … rules | call them … rules | name it … rules | call it … | call them … | name it … | name them … | call these … | call the rules … | name the rules … | save it as … | save as … | rename it … | the name is …
making-not-understood = I did not get that. Name a card and what it does, or say "done".
    .touch = Choose what to change.
making-already = That is already so.
making-slow = Not changed: careful players would hardly ever lose a token. Let fewer cards lower the total.
making-too-large = A card takes a number up to 99.
making-long-name = A name has from 1 to { $most } characters.
making-done-too = that's it | that's all | nothing else | finished | I'm done
making-delete-too = delete them | delete it | delete the rules | delete
making-delete = Delete the { $name } rules? Saved games keep them.
making-no-longer =
    { CAP($card) } no longer { $turn ->
        [skips] skips
        [reverses] reverses
       *[chooses] chooses who goes next
    }.
making-copy-too = make another set | another set | make a copy | copy them | make a new set | new set | a second set | start a new set
making-name-only = … instead | … please | … from now on | … now
making-help = Say a card and what it does, such as "the king makes 99". Or say "five cards each", "three tokens each", "no 33 or 66", "call it Grandma", "undo", "a new set", "cancel" or "done".
    .touch = Choose what to change, and then Done.
making-which-milestones = Which totals count? 1, all of 33, 66 and 99. 2, only going over 99.
making-undone = Undone.
making-keep-old = Keep the { $name } rules as they were, too?
making-drop = Drop the changes?
making-dropped = Changes dropped.
making-deleted = Deleted.
making-built-in = The { $name } rules are built in, and stay.
making-read-too = what have I changed | what changed | what did I change | read them back | read it back
making-undo-too = scratch that | take that back | oops
making-drop-too = start over | start again | forget all of it | forget everything
making-copied = This is a copy now. The first set stays as it was.
making-nothing-to-undo = There is no change to undo.
