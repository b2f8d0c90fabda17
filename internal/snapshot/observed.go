package snapshot

import "time"

// LastObserved returns the latest moment that the object records as past.
func (o *Object) LastObserved() time.Time { return lastObserved(o) }
