package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// The plotting area inside a chart's view box of 440 by 250.
const left, right, top, bottom = 46, 428, 12, 208

// A chart is laid out here and drawn by chart.html.
type chart struct {
	Title, XTitle  string
	XTicks, YTicks []tick
	Series         []series
	x, y           axis
}

type tick struct {
	At    float64
	Label string
}

// A series is a "line", a dashed "guide", "dots" or "bars".
type series struct {
	Name, Kind string
	Points     []point
	Path       string
	Width      float64 // of a bar
	Colour     int     // from 1, or 0 for that of its Kind
}

// A point is in data units until add scales it. High is 0 without an interval.
type point struct {
	X, Y, Low, High float64
	Tip, Label      string
}

// Height is that of a bar.
func (p point) Height() float64 { return tenth(bottom - p.Y) }

type axis struct {
	from, to  float64
	percent   bool
	fractions bool // its ticks need not be whole numbers
}

func tenth(value float64) float64 { return math.Round(10*value) / 10 }

func (a axis) scale(value, from, to float64) float64 {
	return tenth(from + (to-from)*(value-a.from)/(a.to-a.from))
}

// step is the round distance between ticks that gives five at most.
func (a axis) step() float64 {
	unit := math.Pow(10, math.Floor(math.Log10((a.to-a.from)/5)))
	for _, factor := range []float64{1, 2, 5} {
		if (a.to-a.from)/(unit*factor) <= 5.001 {
			return unit * factor
		}
	}
	return unit * 10
}

func (a axis) ticks(from, to float64) (ticks []tick) {
	step := a.step()
	if !a.percent && !a.fractions {
		step = max(step, 1)
	}
	for i := math.Ceil(a.from/step - 1e-9); i*step <= a.to+1e-9; i++ {
		label := strconv.FormatFloat(math.Abs(i*step), 'f', -1, 32)
		if a.percent {
			label = strconv.FormatFloat(math.Abs(100*i*step), 'f', -1, 32) + "%"
		} else if step >= 1000 && i != 0 {
			label = strconv.FormatFloat(i*step/1000, 'f', -1, 32) + "k"
		}
		ticks = append(ticks, tick{a.scale(i*step, from, to), label})
	}
	return ticks
}

// shares is an axis from 0 to a round share that holds the points.
func shares(points ...point) axis {
	a := axis{to: 0.05, percent: true}
	for _, p := range points {
		a.to = max(a.to, p.Y, p.High)
	}
	return a.rounded()
}

// rounded widens the axis to the next ticks.
func (a axis) rounded() axis {
	step := a.step()
	a.from, a.to = math.Floor(a.from/step+1e-9)*step, math.Ceil(a.to/step-1e-9)*step
	return a
}

// counting is an axis for points at 1 to n.
func counting(n int) axis { return axis{from: 0.4, to: float64(n) + 0.6} }

func newChart(title, xTitle string, x, y axis) *chart {
	return &chart{Title: title, XTitle: xTitle, XTicks: x.ticks(left, right), YTicks: y.ticks(bottom, top), x: x, y: y}
}

func (c *chart) add(name, kind string, points ...point) *chart {
	s := series{Name: name, Kind: kind, Width: tenth(0.7 * (right - left) / (c.x.to - c.x.from))}
	var path strings.Builder
	for _, p := range points {
		scaled := point{X: c.x.scale(p.X, left, right), Y: c.y.scale(p.Y, bottom, top), Tip: p.Tip, Label: p.Label}
		if p.High > 0 {
			scaled.Low, scaled.High = c.y.scale(p.Low, bottom, top), c.y.scale(p.High, bottom, top)
		}
		if kind == "bars" {
			scaled.X = tenth(scaled.X - s.Width/2)
		}
		s.Points = append(s.Points, scaled)
		fmt.Fprintf(&path, "%g,%g ", scaled.X, scaled.Y)
	}
	s.Path = path.String()
	c.Series = append(c.Series, s)
	return c
}

// The style sheet has so many colours for series.
const colours = 7

// coloured gives each series a colour of its own.
func (c *chart) coloured() *chart {
	for i := range c.Series {
		c.Series[i].Colour = 1 + i%colours
	}
	return c
}
