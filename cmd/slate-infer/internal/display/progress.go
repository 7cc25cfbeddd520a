package display

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/progress"
)

// Progress returns a Func that draws bars on a terminal, and writes plain lines anywhere else.
func Progress(w io.Writer) progress.Func {
	f, ok := w.(*os.File)
	s := &screen{w: w, terminal: ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb", bars: map[string]*bar{}}
	return progress.Func(s.show).Serial()
}

type screen struct {
	w        io.Writer
	terminal bool
	drawing  *mpb.Progress   // while any bar is drawn
	bars     map[string]*bar // by stage
}

type bar struct {
	first       progress.Event
	began, told time.Time
	drawn       *mpb.Bar
}

func (s *screen) show(e progress.Event) {
	switch b := s.bars[e.Stage]; {
	case e.Note != "":
		s.note(e.Note)
	case b == nil && !e.Over:
		s.open(e)
	case b == nil:
	case e.Over:
		s.close(b)
	case b.drawn != nil:
		b.drawn.SetCurrent(e.Done)
	case time.Since(b.told) > max(10*time.Second, time.Since(b.began)/10): // ever more seldom, to keep a long log short
		b.told = time.Now()
		s.note(e.Stage + ": " + b.status(e.Done))
	}
}

// note prints a line, above any bars.
func (s *screen) note(text string) {
	w := s.w
	if s.drawing != nil {
		w = s.drawing
	}
	fmt.Fprintln(Safe(w), text)
}

func (s *screen) open(e progress.Event) {
	b := &bar{first: e, began: time.Now(), told: time.Now()}
	s.bars[e.Stage] = b
	if !s.terminal {
		s.note(e.Stage + ": " + b.amount(e.Total))
		return
	}
	if s.drawing == nil {
		s.drawing = mpb.New(mpb.WithOutput(s.w), mpb.WithWidth(30))
	}
	var title strings.Builder
	fmt.Fprint(Safe(&title), e.Stage)
	b.drawn = s.drawing.AddBar(e.Total+1, mpb.PrependDecorators(decor.Name(title.String())), // only close completes it
		mpb.AppendDecorators(decor.Any(func(s decor.Statistics) string { return b.status(s.Current) })))
}

func (s *screen) close(b *bar) {
	delete(s.bars, b.first.Stage)
	if b.drawn == nil {
		return
	}
	b.drawn.Abort(true)
	if len(s.bars) == 0 {
		s.drawing.Wait()
		s.drawing = nil
	}
}

func (b *bar) amount(n int64) string {
	switch b.first.Unit {
	case progress.Bytes:
		return humanize.Bytes(uint64(n))
	case progress.Episodes:
		return human.Plural(int(n), "episode")
	case progress.Decisions:
		return human.Plural(int(n), "decision")
	}
	return human.Plural(int(n), "question")
}

func (b *bar) status(done int64) string {
	total := b.first.Total
	if done == 0 {
		return "0 of " + b.amount(total)
	}
	rate := float64(done) / time.Since(b.began).Seconds()
	count, speed := humanize.Comma(done), humanize.FtoaWithDigits(rate, 2)+"/s"
	if b.first.Unit == progress.Bytes {
		count, speed = b.amount(done), b.amount(int64(rate))+"/s"
	} else if rate < 1 {
		speed = duration(1/rate) + " each"
	}
	return fmt.Sprintf("%s of %s, %s, %s left", count, b.amount(total), speed, duration(float64(total-done)/rate))
}
