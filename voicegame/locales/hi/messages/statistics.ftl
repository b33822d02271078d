statistics-none = अभी तक कोई गेम पूरा नहीं हुआ।
statistics-online = ऑनलाइन
statistics-title =
    { $assisted ->
        [yes] { $kind }, हिंट या चाल वापसी के साथ:
       *[no] { $kind }:
    }
statistics-games =
    { $games } गेम, { $wins ->
        [0] कोई जीत नहीं।
       *[other] { $wins } में जीत।
    }
statistics-streak = लगातार जीत: अभी { $now }, सबसे ज़्यादा { $best }।
statistics-hits = आपके पड़ाव: { LIST($hits) }।
# Keep a word between the two numbers, or they are heard as one.
statistics-hit =
    { $times ->
        [1] { $milestone } पर एक बार
        [2] { $milestone } पर दो बार
       *[other] { $milestone } पर { $times } बार
    }
statistics-piece =
    { $piece ->
        [wins] मेरी जीत
        [streak] लगातार जीत
        [hits] मेरे पड़ाव
        [rivals] प्रतिद्वंद्वियों से मुक़ाबले
        [daily] रोज़ की बाज़ियाँ
        [puzzles] हल की हुई पहेलियाँ
       *[other] सब कुछ
    }
statistics-nothing = इसमें अभी गिनने को कुछ नहीं है।
statistics-daily = रोज़ की बाज़ी। लगातार दिन: अभी { $days }, सबसे ज़्यादा { $best }।
statistics-puzzles = पहेलियाँ: { $tried } में से { $solved } हल। लेवल { $level }।
statistics-clear = सारी जीत हार मिटा दूँ? प्रतिद्वंद्वी, उपलब्धियाँ, पहेलियाँ और रोज़ का सिलसिला बने रहेंगे।
statistics-cleared = रिकॉर्ड मिटा दिया।
statistics-kept = रिकॉर्ड नहीं मिटाया।
