package launch

import (
	"net"
	"net/http"
	"os"
	"strconv"
	"testing"
	"time"
)

const portVariable = "TEST_AS_SERVER_ON"

func TestMain(m *testing.M) {
	if port := os.Getenv(portVariable); port != "" {
		time.AfterFunc(time.Minute, func() { os.Exit(1) }) // so that a test that fails leaves nothing either
		_ = http.ListenAndServe(net.JoinHostPort(Host, port), http.NotFoundHandler())
	}
	os.Exit(m.Run())
}

func TestAServerBehindAWrapperEndsWithUs(t *testing.T) {
	for name, script := range map[string]string{
		"its own session": `exec setsid "$0"`, "its own group": `timeout 100 "$0"; :`,
		"a daemon":       `(setsid "$0" &); sleep 100`,
		"no environment": `env -i ` + portVariable + `="$` + portVariable + `" setsid "$0"; :`,
	} {
		for how, end := range map[string]func(*Process){
			"stopped": (*Process).Stop,
			"killed":  func(p *Process) { _, _ = p.lifeline.Close(), p.watchdog.Wait() }, // all that our kill -9 does
		} {
			t.Run(name+", "+how, func(t *testing.T) {
				t.Parallel()
				port, _ := FreePort()
				p, err := Start(t.Context(), Command{
					Argv: []string{"sh", "-c", script, os.Args[0]}, URL: "http://" + net.JoinHostPort(Host, strconv.Itoa(port)),
					Env: append(os.Environ(), portVariable+"="+strconv.Itoa(port)),
				})
				if err != nil {
					t.Fatal(err)
				}
				end(p)
				for range 200 {
					conn, err := net.Dial("tcp", net.JoinHostPort(Host, strconv.Itoa(port)))
					if err != nil {
						return
					}
					_ = conn.Close()
					time.Sleep(50 * time.Millisecond)
				}
				t.Error("it still listens")
			})
		}
	}
}
