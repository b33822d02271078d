hearing-pardon = क्या कहा?
hearing-heard = मैंने सुना, "{ $words }"।
hearing-not-understood = समझ नहीं आया। क्या बोलना है, यह जानने के लिए "मदद" कहिए।
hearing-did-you-say = क्या आपने कहा, "{ $words }"?
hearing-one-at-a-time = एक-एक पत्ता करके पूछते हैं। हाँ या नहीं कहिए।
hearing-offer-check = माइक चेक करूँ?
hearing-can-type = आप चाहें तो टाइप भी कीजिए।
