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
