### Hints and the review. $move is a clause from turn.ftl, such as "पंजे से टोटल 27 होगा".

coach-hint =
    { $reason ->
        [hit] { $move }।
        [sacrifice] { $move }, फिर भी आगे के लिए यही सबसे अच्छा है।
        [trapped] { $move }, पर कोई और पत्ता भी सेफ़ नहीं है।
        [only] { $move }: बस यही चाल सेफ़ है।
        [again] { $move }: नया पत्ता मिलेगा और बारी फिर आपकी होगी।
        [traps] { $move }: अगले खिलाड़ी के फँसने का चांस है।
        [keeps]
            { $move }: यह सेफ़ है, और { $kept } हाथ में { FORM($kept, "gender") ->
                [feminine] रहेगी।
               *[masculine] रहेगा।
            }
        [denies] { $move }: वहाँ से अगले खिलाड़ी का पड़ाव नहीं बन सकता।
       *[placed] { $move }: यह सेफ़ है, और आगे के लिए सबसे अच्छा।
    }
coach-next-best =
    { $close ->
        [yes] एक और चाल लगभग उतनी ही अच्छी है। { $move }।
       *[no] दूसरी सबसे अच्छी चाल में करीब { NUMBER($gap, minimumFractionDigits: 1) } टोकन का घाटा है। { $move }।
    }
coach-odds-of-hit =
    { $percent ->
        [0] वहाँ से { $name } का पड़ाव नहीं बन सकता।
       *[other] { $name } के पड़ाव बनाने का चांस { $percent } परसेंट है।
    }
coach-odds-of-going-over =
    { $percent ->
        [0] { $name } के पास सेफ़ पत्ता होना लगभग तय है।
       *[other] { $percent } परसेंट चांस है कि { $name } के पास कोई सेफ़ पत्ता न हो।
    }
coach-odds-of-trap = उनके फँसने का चांस { $percent } परसेंट है।
coach-better = इससे बेहतर चाल थी। { $advice }

## The review.

coach-made =
    राउंड { $round } में, टोटल { $total } पर आपने { FORM($move, "card") } { FORM($move, "gender") ->
        [feminine] चली
       *[masculine] चला
    }{ FORM($move, "choice") }
coach-mistake = { $made }। इससे बेहतर चाल थी। { $advice }
coach-praise = { $made }, और पूरे { $milestone } बनाए। वही सबसे अच्छी चाल थी।
coach-no-mistakes = आपकी कोई चाल महँगी नहीं पड़ी।
coach-no-game = रिव्यू के लिए अभी कोई गेम नहीं है।
coach-review-later = रिव्यू गेम के बाद होगा।
