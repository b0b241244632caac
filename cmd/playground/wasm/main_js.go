// Wasm joins a server to the Web Worker of page/src/worker.ts. Each way, a message is one string of JSON.
package main

import (
	"os"
	"syscall/js"

	"gridlisp/cmd/internal/session"
	"gridlisp/cmd/playground/internal/server"
)

func main() {
	session.TuneCollector()
	worker := js.Global()
	s := server.New(func(message []byte) { worker.Call("fromGo", string(message)) }, os.DirFS("examples"))
	worker.Set("toGo", js.FuncOf(func(_ js.Value, args []js.Value) any {
		s.Receive([]byte(args[0].String()))
		return nil
	}))
	s.Serve()
}
