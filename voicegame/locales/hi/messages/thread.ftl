thread-who-played =
    { $own ->
        [yes] आपने
       *[no] { $name } ने
    } { FORM($move, "card") } { FORM($move, "gender") ->
        [feminine] चली
       *[masculine] चला
    }{ FORM($move, "choice") }
thread-over = { thread-who-played }, टोटल { $total } हुआ, { $over } के पार।
thread-hit = { thread-who-played }, टोटल ठीक { $total } हुआ, इसलिए बाकी सबका नुकसान हुआ।
thread-no-loss =
    { $own ->
        [yes] आपका कोई टोकन नहीं कटा।
       *[no] { $name } का कोई टोकन नहीं कटा।
    }
thread-no-other-loss = किसी और का टोकन नहीं कटा।
thread-played = { thread-who-played }।
thread-skipped =
    { $own ->
        [yes] उससे आपकी बारी कट गई।
       *[no] उससे { $name } की बारी कट गई।
    }
thread-change = टोटल { $before } से { $total } हुआ।
thread-new-round = उससे राउंड ख़त्म हुआ: नए पत्ते बँटे, और टोटल 0 से शुरू हुआ।
thread-would-skip = { $name } की बारी कटेगी।
thread-would-reverse = दिशा पलटेगी, और बारी { $name } की होगी।
thread-no-skip = किसी की बारी नहीं कटी।
thread-nothing-drawn = पत्ते बँटने के बाद नया पत्ता नहीं मिला।
thread-no-picture = आपके पास तस्वीर वाला पत्ता नहीं है। { $held }
thread-play-instead = चाल वापस लेकर यह चलूँ: { $move }?
thread-was-played = आपकी चाल यही थी: { $move }।
thread-better = बेहतर चाल: { $move }।
thread-good-move = वह अच्छी चाल थी।
thread-no-change = टोटल { $total } ही रहा।
thread-reversed = दिशा उल्टी चल रही है।
