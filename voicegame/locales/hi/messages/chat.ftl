## Chat. Other people's words are always marked as chat, so that they cannot pose as the game.

chat-phrase =
    { $phrase ->
        [good_game] बढ़िया गेम
        [hello] नमस्ते
        [good_luck] गुड लक
        [well_played] बहुत ख़ूब
        [thank_you] शुक्रिया
       *[one_moment] एक मिनट
    }
chat-from =
    { $long ->
        [yes] { $name } की चैट: "{ $text }"। चैट ख़त्म।
       *[no] { $name } की चैट: "{ $text }"
    }
chat-history = पिछली चैट। { $lines } चैट ख़त्म।
chat-line =
    { $own ->
        [yes] आपने कहा: "{ $text }"।
       *[no] { $name } ने कहा: "{ $text }"।
    }
chat-nothing = अभी तक किसी ने चैट नहीं की।
chat-nothing-from =
    { $own ->
        [yes] आपने कुछ नहीं कहा।
       *[no] { $name } ने कुछ नहीं कहा।
    }
chat-whose = किसकी चैट?

## Sending.

chat-ask =
    { $by ->
        [voice] अपना मैसेज बोलिए।
        [words] अपना मैसेज टाइप कीजिए।
       *[other] कोई मैसेज चुनिए, या टाइप कीजिए।
    }
chat-ask-phrase = कहिए { OR($phrases) }। कोई और मैसेज टाइप करना होगा।
chat-check = आपका मैसेज: "{ $text }"। भेज दूँ?
chat-sent = भेज दिया।
chat-not-sent = नहीं भेजा।
chat-too-long = नहीं भेजा। मैसेज में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं।
chat-bad-characters = नहीं भेजा। मैसेज में ऐंगल ब्रैकेट, स्क्वेयर ब्रैकेट या छिपे हुए अक्षर नहीं हो सकते।

## Muting one person.

chat-mute-whom = किसे म्यूट करना है?
chat-unmute-whom = किसे अनम्यूट करना है?
chat-muted =
    { $muted ->
        [yes] { $name } को म्यूट कर दिया। फिर सुनना हो तो कहिए "अनम्यूट"।
       *[no] { $name } की चैट फिर सुनाई देगी।
    }
chat-nobody-muted = कोई म्यूट नहीं है।
chat-verbs = सबसे कहो … | सबको बोलो … | सबसे बोलो … | चैट भेजो … | say …
chat-question-words = what … | क्या … | कितना … | किसकी … | कौन … | who … | whose …
chat-addressing =
    { $name } से कहो कि … | { $name } से कहो … | { $name } से कहना कि … | { $name } से कहना … | { $name } से कह दो कि … |
    { $name } से कह दो … | { $name } को बोलो कि … | { $name } को बोलो … | { $name } को बताओ कि … | { $name } से पूछो … |
    { $name } को … बोलो | { $name } को … बोल दो | { $name } को … कहो | { $name } से … कहो | { $name } से … कह दो | { $name } se kaho … |
    { $name } ko bolo … | { $name } से बात | { $name } को मैसेज | { $name } se baat
chat-wishing =
    { $phrase ->
        [hello] हैलो { $name } | hello { $name }
        [thank_you] धन्यवाद { $name } | { $name } का शुक्रिया
       *[other] { $name } को { $words }
    } | { $words } { $name } | { $name } { $words }
chat-pronouns = उन | उस
