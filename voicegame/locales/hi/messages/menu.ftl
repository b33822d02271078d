menu-title = निन्यानबे।
menu-main = मेनू
menu-item =
    { $item ->
        [continue] जारी रखो
        [new_game] नया गेम
        [play_offline] ऑफ़लाइन खेलो
        [daily] आज की बाज़ी
        [rivals] प्रतिद्वंद्वी
        [puzzle] पहेली
        [mistakes] ग़लतियों की प्रैक्टिस
        [achievements] उपलब्धियाँ
        [clear_statistics] रिकॉर्ड मिटाओ
        [play_online] ऑनलाइन खेलो
        [tutorial] ट्यूटोरियल
        [settings] सेटिंग
        [improve] पहचान सुधारो
        [statistics] मेरा रिकॉर्ड
        [rules] नियम
        [sounds] साउंड समझाओ
        [keys] कीबोर्ड
        [doctor] माइक चेक करो
        [launcher] शॉर्टकट बनाओ
        [undo] चाल वापस
        [pause] पॉज़
        [status] स्टेटस
        [last_plays] पिछली चालें
        [why] क्यों
        [review] रिव्यू
        [next_lesson] अगला सबक
        [previous_lesson] पिछला सबक
        [lessons] सारे सबक
        [help] मदद
        [resign] हार मानो
        [menu] मेनू
        [saves] सेव किए गेम
        [repeat] दोहराओ
        [hint] हिंट
       *[quit] बाहर निकलो
    }
menu-help =
    { $by ->
        [tap] विरोधी चुनने के लिए "ऑफ़लाइन खेलो" पर टैप कीजिए।
        [swipe] मेनू सुनने के लिए दाएँ या बाएँ स्वाइप कीजिए, चुनने के लिए डबल टैप।
       *[other] सीधे गेम शुरू करना हो तो ऐसे कहिए: "दो मुश्किल बॉट और छह टोकन"।
    }
menu-reminder =
    { $by ->
        [words] आप मेनू में हैं। उसे सुनने के लिए "मदद" कहिए।
       *[other] आप मेनू में हैं।
    }
menu-step-away = टेबल से उठना है?
menu-quit = बाहर निकलना है?
menu-goodbye =
    { $saved ->
        [yes] गेम सेव हो गया। आगे खेलना हो तो निन्यानबे खोलकर कहिए "जारी रखो"। फिर मिलेंगे।
       *[no] जब खेलना हो, निन्यानबे फिर से खोलिए। फिर मिलेंगे।
    }
menu-hurried-goodbye =
    { $saved ->
        [yes] सेव हो गया।
       *[no] फिर मिलेंगे।
    }
menu-more = बाकी ऑप्शन
    .also = और ऑप्शन | बाकी
menu-next-lesson = सबक { $number }, { $title }
menu-options = टेबल के ऑप्शन
menu-read = { $title }: { OR($offers) }।
menu-heading = { SENTENCE($title) }
menu-valued = { $label }: { $value }।
menu-way-out =
    { $way ->
        [back] वापस
        [skip] छोड़ो
       *[cancel] रहने दो
    }
    .also = हो गया | बस
menu-challenges = चुनौतियाँ
    .also = चुनौती | चैलेंज
