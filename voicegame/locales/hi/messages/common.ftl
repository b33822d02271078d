common-list =
    { $joint ->
        [and] { $head } और { $last }
        [or] { $head } या { $last }
       *[plain] { $head }, { $last }
    }
common-sentence = { $words }।
common-label = { $words }
common-verbatim = { $words }
common-quoted = "{ $words }"
common-numbered = { $number }, { $label }

## Answers. In any message, .also lists other words to listen for, between upright bars.

common-yes = हाँ
    .also = ठीक है | जी हाँ | बिल्कुल
common-no = नहीं
    .also = जी नहीं | अभी नहीं
common-question-help =
    { $yes_no ->
        [yes] { $question } "हाँ" या "नहीं" कहिए, या "रहने दो"।
       *[no] { $question } जवाब न देना हो तो कहिए "रहने दो"।
    }
    .touch = { $question }
common-did-you-mean =
    { $intent ->
        [undo] पिछली चाल वापस लेनी है?
        [quit] बाहर निकलना है?
        [leave] टेबल छोड़नी है?
        [chat] यह बात पूरी टेबल को भेज दूँ?
       *[other] पक्का?
    }
common-perhaps = क्या आपका मतलब "{ $words }" है?
common-cancelled = ठीक है, रहने दिया।
common-staying = ठीक है।

## When a command cannot be obeyed.

common-not-understood = समझ नहीं आया। "मदद" कहिए।
common-too-long = यह लाइन बहुत लंबी है। ज़्यादा से ज़्यादा { $most } अक्षर लिखिए।
common-no-question = अभी कोई सवाल नहीं पूछा गया।
common-which-card = कौन सा पत्ता?
common-say-help = "मदद" कहिए।
    .touch = { "" }
common-say-menu = मेनू कहिए।
common-starting = निन्यानबे शुरू हो रहा है।
common-not-here = यह यहाँ से नहीं हो सकता।
common-elsewhere =
    { $topic ->
        [game] अभी कोई गेम नहीं चल रहा। "मदद" कहिए।
        [tutorial] यह सबक के दौरान होता है। "ट्यूटोरियल" कहिए।
        [online] यह ऑनलाइन टेबल पर होता है।
        [lobby] यह ऑनलाइन टेबल पर, गेम शुरू होने से पहले होता है।
        [menu] यह मेनू में है। "मेनू" कहिए।
       *[here] अभी नहीं। "मदद" कहिए।
    }
common-nothing-earlier = इससे पहले कुछ नहीं है।
common-nothing-later = इसके बाद कुछ नहीं है।
