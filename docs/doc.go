// Package docs holds the manual. Its tests keep the generated pages current.
package docs

//go:generate go test -count=1 -run TestCausesPageIsCurrent . -update
