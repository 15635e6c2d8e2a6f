package main

import (
	"encoding/json"
	"testing"

	fourcast "game/fourcast"
)

func TestAnAnswerMayGainFields(t *testing.T) {
	var ranked fourcast.RankedMove
	answer := `{"move": {"name": "d1", "column": 4, "row": 1, "index": 38, "new": 1}, "new": [],
		"evaluation": {"outcome": "draw", "exact": true, "score": 0, "min_score": 0, "max_score": 0, "new": {}}}`
	if err := json.Unmarshal([]byte(answer), &ranked); err != nil {
		t.Fatal(err)
	}
	if ranked.Evaluation.Outcome != fourcast.OUTCOME_DRAW || !ranked.Evaluation.HasScore() {
		t.Fatalf("read as %+v", ranked)
	}
}
