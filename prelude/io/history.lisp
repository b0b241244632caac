;;;; What the prompt remembers. A program with a prompt of its own may bind and set these too.

(defvar * nil "The first value of the last form typed at the prompt.")

(defvar ** nil "The value that * had before.")

(defvar *** nil "The value that ** had before.")

(defvar + nil "The last form typed at the prompt.")

(defvar ++ nil "The value that + had before.")

(defvar +++ nil "The value that ++ had before.")

(defvar / nil "A list of the values of the last form typed at the prompt.")

(defvar // nil "The value that / had before.")

(defvar /// nil "The value that // had before.")

(defvar - nil "The form that the prompt is evaluating.")
