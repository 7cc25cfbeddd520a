package display

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/progress"
)

// A Progress draws bars on a terminal, and writes plain lines anywhere else.
type Progress struct {
	w        io.Writer
	terminal bool

	mu   sync.Mutex
	bars *mpb.Progress // while any is open
	open int
}

// NewProgress returns a Progress that writes to w.
func NewProgress(w io.Writer) *Progress {
	f, ok := w.(*os.File)
	return &Progress{w: w, terminal: ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb"}
}

// Note prints a line, above any bars.
func (p *Progress) Note(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	w := p.w
	if p.bars != nil {
		w = p.bars
	}
	fmt.Fprintln(Safe(w), text)
}

// Start opens a bar.
func (p *Progress) Start(title string, total int64, unit progress.Unit) progress.Bar {
	var safe strings.Builder
	fmt.Fprint(Safe(&safe), title)
	b := &bar{owner: p, title: safe.String(), total: total, unit: unit, began: time.Now(), told: time.Now()}
	if !p.terminal {
		p.Note(fmt.Sprintf("%s: %s", b.title, b.amount(total)))
		return b
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.open++
	if p.open == 1 {
		p.bars = mpb.New(mpb.WithOutput(p.w), mpb.WithWidth(30))
	}
	b.drawn = p.bars.AddBar(total+1, mpb.PrependDecorators(decor.Name(b.title)), // only Done completes it
		mpb.AppendDecorators(decor.Any(func(s decor.Statistics) string { return b.status(s.Current) })))
	return b
}

type bar struct {
	owner *Progress
	title string
	total int64
	unit  progress.Unit
	began time.Time
	drawn *mpb.Bar

	mu   sync.Mutex
	done int64
	told time.Time
}

func (b *bar) amount(n int64) string {
	switch b.unit {
	case progress.Bytes:
		return humanize.Bytes(uint64(n))
	case progress.Episodes:
		return human.Plural(int(n), "episode")
	}
	return human.Plural(int(n), "question")
}

func (b *bar) status(done int64) string {
	if done == 0 {
		return "0 of " + b.amount(b.total)
	}
	rate := float64(done) / time.Since(b.began).Seconds()
	count, speed := humanize.Comma(done), humanize.FtoaWithDigits(rate, 2)+"/s"
	if b.unit == progress.Bytes {
		count, speed = b.amount(done), b.amount(int64(rate))+"/s"
	} else if rate < 1 {
		speed = duration(1/rate) + " each"
	}
	return fmt.Sprintf("%s of %s, %s, %s left", count, b.amount(b.total), speed, duration(float64(b.total-done)/rate))
}

func (b *bar) Add(n int64) {
	if b.drawn != nil {
		b.drawn.IncrInt64(n)
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	// Lines come further apart as the work goes on, to keep a long log short.
	b.done += n
	if time.Since(b.told) > max(10*time.Second, time.Since(b.began)/10) {
		b.told = time.Now()
		b.owner.Note(b.title + ": " + b.status(b.done))
	}
}

func (b *bar) Done() {
	if b.drawn == nil {
		return
	}
	b.drawn.Abort(true)
	p := b.owner
	p.mu.Lock()
	defer p.mu.Unlock()
	p.open--
	if p.open == 0 {
		p.bars.Wait()
		p.bars = nil
	}
}
