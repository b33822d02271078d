### The narration of a game. No player's gender is known, so no verb agrees with a player.

play-whose-turn =
    { $own ->
        [yes] आपकी बारी।
       *[no] { $name } की बारी।
    }
play-total = टोटल { $total }।
play-total-brief = { $total }।
play-ranks = { LIST($ranks) }।
play-hand-brief = पत्ते: { LIST($ranks) }।
play-no-cards = आपके पास कोई पत्ता नहीं है।
play-still-your-turn = बारी अब भी आपकी है। टोटल { $total }।

## Tokens: "आपके 9 टोकन, Robin के 8।"

play-tokens = { LIST($counts) }।
play-others-tokens = टोकन: { LIST($counts) }।
play-count =
    { $tokens ->
        [1] { $name } का 1
       *[other] { $name } के { $tokens }
    }
play-own-count =
    { $tokens ->
        [1] आपका 1
       *[other] आपके { $tokens }
    }{ $brief ->
        [yes] { "" }
       *[no] { " " }टोकन
    }
play-last-token =
    { $own ->
        [yes] यह आपका आख़िरी टोकन है।
       *[no] यह { $name } का आख़िरी टोकन है।
    }

## A card is played.

# The verb comes between the card and its choice: "दुक्की चली, आधा".
play-move =
    { FORM($move, "card") } { FORM($move, "gender") ->
        [feminine] चली
       *[masculine] चला
    }{ FORM($move, "choice") }
play-card = { $name } ने { play-move }।
play-card-brief =
    { $own ->
        [yes] { $move }।
       *[no] { $name }, { $move }।
    }
play-past =
    { $own ->
        [yes] आपने { play-move }, टोटल { $total } हुआ।
       *[no] { $name } ने { play-move }, टोटल { $total } हुआ।
    }
play-drew =
    आपको { $card } { FORM($card, "gender") ->
        [feminine] मिली।
       *[masculine] मिला।
    }
play-reversed =
    { $brief ->
        [yes] रिवर्स।
       *[no] दिशा पलट गई।
    }
play-skipped =
    { $own ->
        [yes] आपकी बारी कट गई।
       *[no] { $name } की बारी कट गई।
    }
play-reshuffled =
    { $brief ->
        [yes] गड्डी फेंटी।
       *[no] गड्डी फिर से फेंटी गई।
    }

## Milestones. $cost is a cards-tokens, or in brief a bare number.

play-hit =
    { $own ->
        [yes] पूरे { $total }!
       *[no] { $name } के पूरे { $total }!
    }
play-boom =
    { $own ->
        [yes] धमाका! 99! राउंड आपने जीता!
       *[no] धमाका! 99! राउंड { $name } ने जीता!
    }
play-over = { $over } पार, टोटल { $total }।
play-others-lose = बाकी सब{ FORM($cost, "each") }।
play-loses =
    { $own ->
        [yes] आप
       *[no] { $name }{ " " }
    }{ FORM($cost, "kind") ->
        [words] { FORM($cost, "lost") }।
       *[number] को { $cost } का नुकसान।
    }
play-both-lose =
    { $own ->
        [yes] आप और { AND($names) }, दोनों { FORM($cost, "each") }।
       *[no] { AND($names) } { FORM($cost, "each") }।
    }

## Rounds and games.

play-round = राउंड { $round }।
play-leads =
    { $own ->
        [yes] पहली चाल आपकी।
       *[no] पहली चाल { $name } की।
    }
play-out =
    { $own ->
        [yes] आप आउट।
       *[no] { $name } आउट।
    }
play-wins =
    { $own ->
        [yes] आपने गेम जीत लिया!
       *[no] { $name } ने गेम जीत लिया!
    }
play-game-over =
    { $own ->
        [yes] गेम ख़त्म हो चुका है। जीत आपकी हुई।
       *[no] गेम ख़त्म हो चुका है। जीत { $name } की हुई।
    }
play-who-is-next = अगली बारी किसकी?
play-choose = { $name } को चुनिए।
play-chosen =
    { $own ->
        [yes] आपको चुना गया।
       *[no] { $name } को चुना गया।
    }
