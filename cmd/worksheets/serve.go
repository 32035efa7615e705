package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/pkg/browser"
	"github.com/urfave/cli/v2"

	"worksheets/internal/server"
)

func portFlag(usual string) cli.Flag {
	return &cli.StringFlag{Name: "port", Usage: "listen on port `N`; 0 picks a free one", Value: usual}
}

func appCommand() *cli.Command {
	return &cli.Command{
		Name: "app", Usage: "pick, change and download worksheets in your browser",
		Description: "Example: worksheets app",
		Flags: []cli.Flag{
			portFlag("8035"), &cli.BoolFlag{Name: "no-open", Usage: "only print the address", DisableDefaultText: true},
		},
		Action: func(c *cli.Context) error {
			options, err := planOptions(c)
			if err := cmp.Or(atMostArguments(c, 0), err); err != nil {
				return err
			}
			return serve(c, server.App(options), !c.Bool("no-open"))
		},
	}
}

func previewCommand() *cli.Command {
	return &cli.Command{
		Name: "preview", Usage: "show the pages in a browser, and refresh them on every save", ArgsUsage: "[CONFIG]",
		Description: "Example: worksheets preview year5.yaml --port 8100",
		Flags:       append(planFlags(), portFlag("8034")),
		Action: func(c *cli.Context) error {
			options, optionsErr := planOptions(c)
			paths, pathsErr := configPaths(c)
			if err := cmp.Or(atMostArguments(c, 1), optionsErr, pathsErr); err != nil {
				return err
			}
			return serve(c, server.Preview(disk{}, paths[0], options), false)
		},
	}
}

func serve(c *cli.Context, handler http.Handler, opens bool) error {
	port, err := wholeFlag(c, "port", 0, 65535)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(c)
	defer stop()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil && opens && !c.IsSet("port") { // a second double-click must work too
		listener, err = new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	}
	if err != nil {
		return fmt.Errorf("%w; try another --port", err)
	}
	s := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = s.Close() }) // the program is ending anyway

	address := fmt.Sprintf("http://%s/", listener.Addr())
	fmt.Println(address)
	say("Open that address in a browser, and keep this window open while you work. Press Ctrl+C to stop.")
	if opens {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go func() { _ = browser.OpenURL(address) }() // with no browser, the address is enough
	}
	if err := s.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
