// Playground builds gridlisp's web page, and serves it or writes it to a folder.
//
// The page (page/) runs the interpreter (wasm/) in a Web Worker. All that knows Lisp or
// a game is Go that also runs natively (internal/), so that go test reaches it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"
)

func main() {
	folder := flag.String("o", "", "write the site's files to this `folder`, instead of serving them")
	course := flag.String("course", "", "publish the lessons, assignments, games and levels of this `folder` with it")
	port := flag.Int("port", 8080, "serve on this `port` of the loopback address; 0 takes any free one")
	if flag.Parse(); flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	var err error
	if *folder != "" {
		err = build(ctx, *folder, *course)
	} else {
		err = serve(ctx, *port, *course)
	}
	if err != nil && ctx.Err() == nil {
		fmt.Fprintln(os.Stderr, "playground:", err)
		os.Exit(1)
	}
}

// serve keeps to one port, since a browser keeps the visitor's work by the site's address.
func serve(ctx context.Context, port int, course string) error {
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil {
		return fmt.Errorf("%w; -port chooses another", err)
	}
	defer listener.Close()
	folder, err := os.MkdirTemp("", "gridlisp-playground")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	if err := build(ctx, folder, course); err != nil {
		return err
	}
	fmt.Printf("The playground is at http://%s/ (Ctrl-C ends it)\n", listener.Addr())
	server := &http.Server{Handler: http.FileServer(http.Dir(folder)), ReadHeaderTimeout: time.Minute}
	context.AfterFunc(ctx, func() { server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
