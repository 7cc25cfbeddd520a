package retry

import "context"

type paceKey struct{}

// WithPace sets what Pace waits for under ctx.
func WithPace(ctx context.Context, wait func(context.Context) error) context.Context {
	return context.WithValue(ctx, paceKey{}, wait)
}

// Pace waits for the rate limit, before an attempt runs the model a second time.
func Pace(ctx context.Context) error {
	if wait, ok := ctx.Value(paceKey{}).(func(context.Context) error); ok {
		return wait(ctx)
	}
	return nil
}
