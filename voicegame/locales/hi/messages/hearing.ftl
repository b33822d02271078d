hearing-pardon = क्या कहा?
hearing-heard = मैंने सुना, "{ $words }"।
hearing-not-understood = समझ नहीं आया। क्या बोलना है, यह जानने के लिए "मदद" कहिए।
hearing-did-you-say = क्या आपने कहा, "{ $words }"?
hearing-one-at-a-time = अब एक-एक पत्ते के लिए हाँ या नहीं कहिए।
hearing-offer-check = माइक चेक करूँ?
hearing-can-type = चाहें तो टाइप कर दीजिए।
