package child

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"testing"
	"time"
)

const asServer = "TEST_AS_SERVER"

func TestMain(m *testing.M) {
	if os.Getenv(asServer) != "" {
		time.AfterFunc(time.Minute, func() { os.Exit(1) }) // so that a test that fails leaves nothing either
		listener, _ := net.Listen("tcp", "127.0.0.1:0")
		fmt.Println(listener.Addr())
		_ = http.Serve(listener, http.NotFoundHandler())
	}
	os.Exit(m.Run())
}

func TestAServerBehindAWrapperEndsWithUs(t *testing.T) {
	for name, script := range map[string]string{
		"its own session": `exec setsid "$0"`, "its own group": `timeout 100 "$0"; :`,
		"a daemon":       `(setsid "$0" &); sleep 100`,
		"no environment": `env -i ` + asServer + `=1 setsid "$0"; :`,
	} {
		for how, end := range map[string]func(*Child){
			"stopped": (*Child).Stop,
			"killed":  func(c *Child) { _, _ = c.lifeline.Close(), c.watchdog.Wait() }, // all that our kill -9 does
		} {
			t.Run(name+", "+how, func(t *testing.T) {
				t.Parallel()
				cmd, log := exec.Command("sh", "-c", script, os.Args[0]), new(Log)
				cmd.Env, cmd.Stdout = append(os.Environ(), asServer+"=1"), log
				c, err := Start(cmd)
				if err != nil {
					t.Fatal(err)
				}
				for began := time.Now(); len(log.LastLine()) == 0; time.Sleep(10 * time.Millisecond) {
					if time.Since(began) > time.Minute {
						t.Fatal("it never listened")
					}
				}
				end(c)
				for range 200 {
					conn, err := net.Dial("tcp", string(log.LastLine()))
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
