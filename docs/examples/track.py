#!/usr/bin/python3
"""Follows one actor through a video with OpenCV's CSRT tracker, and scores it against the truth.

Usage: track.py VIDEO TRUTH_FOLDER ACTOR_ID
"""
import csv
import json
import sys
from pathlib import Path

import cv2  # type: ignore

Box = tuple[int, ...]
SMALLEST_PX = 8  # that CSRT can follow


def overlap(one: Box, other: Box) -> float:
    width, height = (max(0, min(one[axis] + one[axis + 2], other[axis] + other[axis + 2])
                         - max(one[axis], other[axis])) for axis in (0, 1))
    return width * height / (one[2] * one[3] + other[2] * other[3] - width * height)


def grown(box: Box, across: int, down: int) -> Box:
    return box[0] - across, box[1] - down, max(1, box[2] + 2 * across), max(1, box[3] + 2 * down)


def main(video: str, truth: str, actor: str) -> None:
    with Path(truth, "targets.csv").open(encoding="utf-8") as table:
        boxes = {int(row["frame"]): tuple(int(row[key]) for key in ("left", "top", "width", "height"))
                 for row in csv.DictReader(table) if row["id"] == actor and float(row["visible"]) >= 0.5}
    if len(boxes) < 2:
        sys.exit(f"{actor} is in sight in fewer than two frames.")

    frames = cv2.VideoCapture(video)
    tracker = cv2.TrackerCSRT_create()
    first = min(boxes)
    across, down = (max(0, SMALLEST_PX + 1 - side) // 2 for side in boxes[first][2:])
    overlaps = []
    for frame in range(max(boxes) + 1):
        is_read, picture = frames.read()
        if not is_read:
            sys.exit(f"{video} has no frame {frame}.")
        if frame == first:
            tracker.init(picture, grown(boxes[frame], across, down))
        elif frame > first:
            found, box = tracker.update(picture)
            if frame in boxes:
                overlaps.append(overlap(grown(box, -across, -down), boxes[frame]) if found else 0)
    print(json.dumps({"frames": len(overlaps),
                      "mean_overlap": round(sum(overlaps) / len(overlaps), 3),
                      "success": round(sum(share >= 0.5 for share in overlaps) / len(overlaps), 3)}))


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
