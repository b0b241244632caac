;;;; UIOP's everyday helpers for files and pathnames.

(defun %read-all (reader stream &optional count)
  (loop for n from 1
        for item = (if (and count (> n count)) stream (funcall reader stream nil stream))
        until (eq item stream) collect item))

(defun slurp-stream-lines (stream &key count)
  "Return a list of the lines that are left in STREAM, or of COUNT of them."
  (mapcar #'stripln (%read-all #'read-line stream count)))

(defun slurp-stream-forms (stream &key count)
  "Return a list of the forms that are left in STREAM, or of COUNT of them."
  (%read-all #'read stream count))

(defun slurp-stream-string (stream &key stripped)
  "Return the text that is left in STREAM, without its last line ending if STRIPPED."
  (let ((text (with-output-to-string (out)
                (loop for char = (read-char stream nil) while char do (write-char char out)))))
    (if stripped (stripln text) text)))

(defmacro with-input-file ((variable file &rest options) &body body)
  "The same as WITH-OPEN-FILE."
  `(with-open-file (,variable ,file ,@options) ,@body))

(defmacro with-output-file ((variable file &rest options) &body body)
  "WITH-OPEN-FILE for writing."
  `(with-open-file (,variable ,file :direction :output ,@options) ,@body))

(defun %slurp-file (slurp file options &rest arguments)
  (with-open-stream (stream (apply #'open file :allow-other-keys t options))
    (and stream (apply slurp stream arguments))))

(defun read-file-lines (file &rest options &key count &allow-other-keys)
  "Return a list of the lines of FILE."
  (%slurp-file #'slurp-stream-lines file options :count count))

(defun read-file-forms (file &rest options &key count &allow-other-keys)
  "Return a list of the forms in FILE."
  (%slurp-file #'slurp-stream-forms file options :count count))

(defun read-file-string (file &rest options)
  "Return the text of FILE."
  (%slurp-file #'slurp-stream-string file options))

(defun read-file-line (file &rest options &key (at 0) &allow-other-keys)
  "Return the line of FILE with the index AT."
  (nth at (apply #'read-file-lines file :count (1+ at) options)))

(defun read-file-form (file &rest options &key (at 0) &allow-other-keys)
  "Return the form of FILE with the index AT."
  (nth at (apply #'read-file-forms file :count (1+ at) options)))

(defun getcwd ()
  "Return the current folder."
  (%current-folder))

(defun native-namestring (pathname)
  "Return the name by which the system knows PATHNAME."
  (and pathname (namestring pathname)))

(defun directory-pathname-p (pathname)
  "Return true if PATHNAME has no file's name in it."
  (and pathname (not (pathname-name pathname)) (not (pathname-type pathname))))

(defun ensure-directory-pathname (pathname)
  "Return PATHNAME as that of a folder, whether or not it ends with a slash."
  (if (directory-pathname-p pathname)
      (pathname pathname)
      (make-pathname :directory (append (or (pathname-directory pathname) '(:relative)) (list (file-namestring pathname))))))

(defun pathname-directory-pathname (pathname)
  "Return the folder that PATHNAME is in."
  (and pathname (make-pathname :name nil :type nil :defaults pathname)))

(defun pathname-parent-directory-pathname (pathname)
  "Return the folder above the one that PATHNAME is in."
  (let ((folders (pathname-directory pathname)))
    (make-pathname :directory (if (stringp (first (last folders))) (butlast folders) (append (or folders '(:relative)) '(:up))))))

(defun merge-pathnames* (pathname &optional (defaults *default-pathname-defaults*))
  "Like MERGE-PATHNAMES, but either may be NIL."
  (if (and pathname defaults) (merge-pathnames pathname defaults) (or pathname defaults)))

(defun subpathname (pathname name &key type)
  "Return the pathname of NAME, with the extension TYPE, in the folder of PATHNAME."
  (merge-pathnames (cond ((eq type :directory) (ensure-directory-pathname name))
                         ((and type (stringp name)) (strcat name "." type))
                         (t (or name "")))
                   (pathname-directory-pathname pathname)))

(defun file-exists-p (pathname)
  "Return the true name of PATHNAME if it is a file, and otherwise NIL."
  (let ((found (and pathname (probe-file pathname))))
    (and (not (directory-pathname-p found)) found)))

(defun directory-exists-p (pathname)
  "Return the true name of PATHNAME if it is a folder, and otherwise NIL."
  (let ((found (and pathname (probe-file pathname))))
    (and (directory-pathname-p found) found)))

(defun directory-files (folder &optional (pattern "*.*"))
  "Return the files in FOLDER whose names fit PATTERN."
  (remove-if #'directory-pathname-p (directory (merge-pathnames pattern (ensure-directory-pathname folder)))))

(defun subdirectories (folder)
  "Return the folders in FOLDER."
  (directory (merge-pathnames "*/" (ensure-directory-pathname folder))))

(defun delete-file-if-exists (file)
  "Delete FILE if there is one."
  (and (file-exists-p file) (delete-file file)))
