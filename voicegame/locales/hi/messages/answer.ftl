### Answers to questions about the position.

answer-leader =
    { $own ->
        [yes] आप आगे हैं।
       *[no] { $name } आगे हैं।
    }
answer-no-leader = सबसे आगे बराबरी है।
answer-next =
    { $own ->
        [yes] अगली बारी आपकी है।
       *[no] अगली बारी { $name } की है।
    }
answer-player =
    { $own ->
        [yes] आप
       *[no] { $name }
    }
answer-direction =
    { $clockwise ->
        [yes] सीधी दिशा: { LIST($names) }।
       *[no] उल्टी दिशा: { LIST($names) }।
    }
answer-no-plays = अभी तक कोई पत्ता नहीं चला गया।
answer-not-played-yet = { $name } ने हाल में कोई पत्ता नहीं चला।
answer-discards =
    { $count ->
        [0] इस राउंड में अभी कोई पत्ता नहीं निकला।
       *[other] निकले हुए पत्ते, आख़िरी से शुरू: { LIST($ranks) }।
    }
answer-many-discards = { $count } पत्ते निकल चुके हैं: { LIST($counts) }।
answer-rank-count =
    { $count ->
        [1] एक { $rank }
       *[other] { $count } { FORM($rank, "plural") }
    }
answer-rank-gone =
    { FORM($rank, "gender") ->
        [feminine]
            { $count ->
                [0] अभी कोई { $rank } नहीं निकली।
                [1] एक { $rank } निकल चुकी है।
               *[other] { $count } { FORM($rank, "plural") } निकल चुकी हैं।
            }
       *[masculine]
            { $count ->
                [0] अभी कोई { $rank } नहीं निकला।
                [1] एक { $rank } निकल चुका है।
               *[other] { $count } { FORM($rank, "plural") } निकल चुके हैं।
            }
    }
answer-deck =
    { $count ->
        [0] गड्डी ख़ाली है। अगली चाल पर पत्ते फिर से फेंटे जाएँगे।
        [1] गड्डी में एक पत्ता बचा है।
       *[other] गड्डी में { $count } पत्ते बचे हैं।
    }
answer-milestone =
    { $gap ->
        [0] टोटल ठीक { $milestone } पर है।
       *[other] { $milestone } तक पहुँचने में { $gap } बाकी।
    }
answer-milestone-behind = टोटल { $total } है, { $milestone } पीछे छूट चुका है।
answer-none-safe = कोई पत्ता सेफ़ नहीं है।
answer-all-safe = हर चाल सेफ़ है।
answer-safe = सेफ़: { AND($moves) }।

## The line for a braille display: at most 40 characters. Indian packs are marked A, J, Q and K.

answer-status = { LIST($parts) }
answer-rank-mark = { $rank }
answer-status-own-turn = आप

## Browsing the hand with the arrows.

answer-preview = { $card } टोटल होगा { $first }।
answer-preview-both = { $card } टोटल होगा { $first }, या { $second }।
answer-result =
    { $kind ->
        [hit] { $total }, ठीक पड़ाव पर
        [over] { $total }, यानी { $over } पार
       *[plain] { $total }
    }

## After being away.

answer-missed = इस बीच { $plays } चालें हो चुकी हैं।
answer-lost =
    { $own ->
        [yes] आपको { $tokens } टोकन का नुकसान हुआ
       *[no] { $name } को { $tokens } टोकन का नुकसान हुआ
    }
