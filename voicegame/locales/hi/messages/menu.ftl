menu-title = निन्यानबे।
menu-main = मेनू: { OR($items) }।
# Each must be understood as the command that it names.
menu-item =
    { $item ->
        [continue] जारी रखो
        [older_game] पुराना गेम
        [new_game] नया गेम
        [play_offline] ऑफ़लाइन खेलो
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
       *[quit] बाहर निकलो
    }
menu-help = सीधे गेम शुरू करना हो तो ऐसे कहिए: "दो मुश्किल बॉट और छह टोकन"। इनके अलावा: { OR($rest) }।
menu-reminder = आप मेनू में हैं। उसे सुनने के लिए "मदद" कहिए।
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
