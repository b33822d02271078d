### A game against bots.

game-bots = { $level } लेवल के { AND($names) }
game-new =
    { $rising ->
        [yes] नया गेम। आपके सामने { LIST($opponents) }। सबके पास { $tokens } टोकन। पड़ाव सिर्फ़ चढ़ते हुए बनेंगे।
       *[no] नया गेम। आपके सामने { LIST($opponents) }। सबके पास { $tokens } टोकन।
    }
game-resumed = { AND($names) } के साथ गेम जारी है। राउंड { $round }।
game-players = आपके सामने { LIST($opponents) }।
game-saved = सेव हो गया।
game-not-saved = गेम सेव नहीं हुआ, क्योंकि उसके फ़ोल्डर में लिखा नहीं जा सकता। आप खेलते रहिए।

game-help-card = किसी पत्ते का नाम लीजिए, जैसे "{ $rank }"।
game-help =
    { $quit ->
        [yes] पूछिए "टोटल", "मेरे पत्ते", "टोकन" या "हिंट"। या कहिए "फिर से बोलो", "नियम", "मेनू", "बाहर निकलो"। बाकी के लिए कहिए "कमांड"।
       *[no] पूछिए "टोटल", "मेरे पत्ते", "टोकन" या "हिंट"। या कहिए "फिर से बोलो", "नियम", "मेनू"। बाकी के लिए कहिए "कमांड"।
    }
game-help-paused =
    { $quit ->
        [yes] कहिए "जारी रखो", "मेनू" या "बाहर निकलो"।
       *[no] कहिए "जारी रखो" या "मेनू"।
    }
    .touch = "जारी रखो" या "मेनू" चुनिए।
game-help-over =
    { $quit ->
        [yes] कहिए "नया गेम", "रिव्यू", "मेरा रिकॉर्ड", "मेनू" या "बाहर निकलो"।
       *[no] कहिए "नया गेम", "रिव्यू", "मेरा रिकॉर्ड" या "मेनू"।
    }
    .touch = गेम ख़त्म हो गया। आगे क्या करना है, चुनिए।

## Pausing and stopping.

game-paused = गेम रोक दिया। खेलना हो तो कहिए "जारी रखो"।
    .touch = गेम रोक दिया।
game-paused-mark = गेम रुका है।
game-is-paused = गेम रुका है। कहिए "जारी रखो"।
    .touch = गेम रुका है। "जारी रखो" चुनिए।
game-stop =
    { $quit ->
        [yes] पॉज़ करें, हार मानें, या बाहर निकलें?
       *[no] पॉज़ करें, या हार मानें?
    }
game-pause = पॉज़ करो
game-resign = हार मानो
game-quit = बाहर निकलो
game-confirm-resign = हार माननी है? यह हार आपके रिकॉर्ड में जुड़ेगी।
game-resigned = आपने हार मान ली।

## Words that could mean two things.

game-last-card = पिछली चाल सुनाऊँ, या { $card } चलूँ?
game-last-play = पिछली चाल सुनाओ
    .also = सुनाओ | पिछली चाल
game-play-card = { $card } चलो
    .also = चलो | खेलो | पत्ता चलो
game-back = चाल वापस लूँ, या फिर से बोलूँ?
game-undo = चाल वापस
game-hear-again = फिर से बोलो
    .also = फिर से | दोहराओ

## Taking back.

game-take-back = { $card } वापस लूँ?
game-took-back =
    { $card } वापस { FORM($card, "gender") ->
        [feminine] ले ली।
       *[masculine] ले लिया।
    }
game-it-stands = चाल वही रहेगी।
game-nothing-to-undo = वापस लेने को आपकी कोई चाल नहीं है।

## The end.

game-when-out = आगे सुनना है, नतीजा जानना है, या नया गेम?
game-listen-on = आगे सुनना है
    .also = सुनना है | आगे सुनाओ | सुनाओ
game-result = नतीजा बताओ
    .also = नतीजा जानना है | रिज़ल्ट
game-another = नया गेम
game-listening-on = आगे सुनिए।
game-offer-short = क्या आगे से पत्तों के रंग बताए बिना, छोटे में बोलूँ?
game-shortened = ठीक है, अब छोटे में। सब सुनना हो तो कहिए "पूरा बोलो"।
game-rematch = रीमैच
    .also = एक और गेम | फिर से खेलो
game-what-next = { OR($offers) }?
