// Package child runs other programs so that neither they nor what they start can outlive us.
package child

import (
	"crypto/rand"
	_ "embed"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"
)

// The watchdog leads the child's process group, and ends the child once our end of its input closes.
// The system closes that even when we die by kill -9.
//
//go:embed watchdog.sh
var watchdog string

// A Child is a running program and everything that it has spawned.
type Child struct {
	cmd      *exec.Cmd
	scratch  []string
	watchdog *exec.Cmd
	lifeline io.WriteCloser
	exited   chan struct{}
	stop     sync.Once
}

// Start runs a command. The scratch folders are deleted when it is stopped, however that comes about.
func Start(cmd *exec.Cmd, scratch ...string) (*Child, error) {
	c := &Child{cmd: cmd, scratch: scratch, exited: make(chan struct{})}
	mark := "SLATE_LAUNCH_" + rand.Text() + "=1" // in the environment of all that it starts
	if err := c.startWatchdog(mark); err != nil {
		return nil, fmt.Errorf("starting its watchdog: %w", err)
	}
	cmd.Env = append(cmd.Environ(), mark)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: c.watchdog.Process.Pid}
	cmd.WaitDelay = time.Second // its children may keep its pipes open
	if err := cmd.Start(); err != nil {
		close(c.exited)
		c.Stop()
		return nil, err
	}
	go func() {
		_ = cmd.Wait() // its ProcessState says how it ended
		close(c.exited)
	}()
	return c, nil
}

func (c *Child) startWatchdog(mark string) (err error) {
	c.watchdog = exec.Command("/bin/sh", append([]string{"-c", watchdog, "watchdog", mark}, c.scratch...)...)
	c.watchdog.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if c.lifeline, err = c.watchdog.StdinPipe(); err != nil {
		return err
	}
	ready, err := c.watchdog.StdoutPipe()
	if err != nil {
		return err
	}
	if err := c.watchdog.Start(); err != nil {
		return err
	}
	_, err = ready.Read(make([]byte, 1))
	return err
}

// Exited is closed once the program itself has ended. What it started may still run.
func (c *Child) Exited() <-chan struct{} { return c.exited }

// State says how the program ended, or is nil while it runs.
func (c *Child) State() *os.ProcessState {
	select {
	case <-c.exited:
		return c.cmd.ProcessState
	default:
		return nil
	}
}

// Stop ends the program and all that it started, and waits for that.
func (c *Child) Stop() {
	c.stop.Do(func() {
		fmt.Fprintln(c.lifeline, "stop")
		select {
		case <-c.exited:
		case <-time.After(3 * time.Second):
		}
		_ = c.lifeline.Close()
		_ = c.watchdog.Wait()
		if c.cmd.Process != nil { // in case the watchdog was itself killed
			_ = c.cmd.Process.Kill()
		}
		<-c.exited
		for _, dir := range c.scratch {
			_ = os.RemoveAll(dir)
		}
	})
}
