;;;; Defining packages, and choosing the current one.

(defmacro in-package (name)
  "Make the package called NAME the current one, for the rest of the file or session."
  `(setq *package* (%existing-package ,(string name))))

(defmacro defpackage (name &rest options)
  "Define a package called NAME, or bring it up to date. Each of OPTIONS is a list that starts with
:USE, :EXPORT, :NICKNAMES, :IMPORT-FROM, :SHADOW, :SHADOWING-IMPORT-FROM, :INTERN, :LOCAL-NICKNAMES or :DOCUMENTATION.
To have the grid library in it, use GRIDLISP as well as CL.
  (package-name (defpackage :maze (:use :cl :gridlisp) (:export #:escape))) => \"MAZE\""
  (%check-package-options options)
  `(%define-package ,(string name) ',options))

(defun %package-options (key options)
  "Return the arguments of each of the OPTIONS that starts with KEY."
  (mapcan (lambda (option) (and (eq (first option) key) (list (rest option)))) options))

(defun %package-option-names (key options)
  "Return, as strings, the names that the OPTIONS starting with KEY list."
  (mapcan (lambda (arguments)
            (mapcar (lambda (name) (if (packagep name) (package-name name) (string name)))
                    (if (member key '(:import-from :shadowing-import-from)) (rest arguments) arguments)))
          (%package-options key options)))

(defun %check-package-options (options)
  (dolist (option options)
    (unless (and (consp option)
                 (member (first option) '(:use :export :nicknames :import-from :shadow :shadowing-import-from
                                          :intern :local-nicknames :documentation :size :lock)))
      (%program-error "DEFPACKAGE has no option ~s" option)))
  (dolist (key '(:size :documentation))
    (when (rest (%package-options key options))
      (%program-error "DEFPACKAGE allows only one ~s" key)))
  (dolist (exclusive '((:shadow :shadowing-import-from :import-from :intern) (:intern :export)))
    (do ((keys exclusive (rest keys))) ((null keys))
      (dolist (other (rest keys))
        (dolist (name (%package-option-names other options))
          (when (member name (%package-option-names (first keys) options) :test #'string=)
            (%program-error "DEFPACKAGE has ~a under both ~s and ~s" name (first keys) other)))))))

(defun %symbols-to-import (key options)
  (mapcan (lambda (arguments)
            (mapcar (lambda (name) (%symbol-to-import (string name) (%existing-package (first arguments))))
                    (rest arguments)))
          (%package-options key options)))

(defun %symbol-to-import (name package)
  (multiple-value-bind (symbol status) (find-symbol name (%admit-foreign-name package name))
    (unless status
      (%package-error package (format nil "the package ~a has no symbol called ~a" (package-name package) name)))
    symbol))

(defun %package-named (name)
  "FIND-PACKAGE, heedless of local nicknames."
  (let ((*package* (symbol-package :keyword)))
    (find-package name)))

(defun %define-package (name options)
  ;; Whatever must exist is looked up first, so that a mistake leaves no half-made package.
  (let* ((used (mapcar #'%existing-package (%package-option-names :use options)))
         (imported (%symbols-to-import :import-from options))
         (shadowing (%symbols-to-import :shadowing-import-from options))
         (nicknames (%package-option-names :nicknames options))
         (local (loop for (nickname actual) in (apply #'append (%package-options :local-nicknames options))
                      collect (list nickname (%existing-package actual))))
         (package (or (%package-named name) (make-package name :nicknames nicknames))))
    (flet ((interned (key)
             (mapcar (lambda (name) (intern name package)) (%package-option-names key options))))
      (when nicknames
        (rename-package package (package-name package) nicknames))
      (loop for (nickname actual) in local
            do (remove-package-local-nickname nickname package)
               (add-package-local-nickname nickname actual package))
      (shadow (%package-option-names :shadow options) package)
      (shadowing-import shadowing package)
      (use-package used package)
      (import imported package)
      (interned :intern)
      (export (interned :export) package))
    (dolist (arguments (%package-options :documentation options) package)
      (funcall #'(setf documentation) (first arguments) package t))))
