"""Holds a truth folder's camera to OpenCV, and its other files to its masks.

Usage: check_truth.py FOLDER ID=X,Y,Z..., with each actor's middle in the camera's axes.
"""
import csv
import json
import sys
from pathlib import Path

import cv2
import numpy as np

folder = Path(sys.argv[1])
camera = json.loads((folder / "camera.json").read_text())
rows = {row["id"]: row for row in csv.DictReader((folder / "targets.csv").open())}
ids = cv2.imread(str(folder / "000000.ids.png"), cv2.IMREAD_UNCHANGED)
coco = {each["track_id"]: each for each in json.loads((folder / "coco.json").read_text())["annotations"]}
mot = {int(row[1]): row for row in csv.reader((folder / "gt/gt.txt").open())}

assert len(sys.argv) - 2 == len(rows), rows
for argument in sys.argv[2:]:
    name, place = argument.split("=")
    row, number = rows[name], int(rows[name]["number"])
    wanted = cv2.projectPoints(np.array([place.split(",")], float), np.zeros(3), np.zeros(3),
                               np.array(camera["camera_matrix"], float),
                               np.array(camera["dist_coeffs"], float))[0].ravel()
    assert np.allclose([float(row["x_px"]), float(row["y_px"])], wanted, atol=0.03), (row, wanted)

    mask = ids == number
    left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
    assert np.allclose([left + (width - 1) / 2, top + (height - 1) / 2], wanted, atol=2), (row, wanted)
    assert coco[number]["bbox"] == [left, top, width, height] and coco[number]["area"] == mask.sum()
    assert [int(cell) for cell in mot[number][:6]] == [1, number, left + 1, top + 1, width, height]
    runs = coco[number]["segmentation"]["counts"]
    assert (np.repeat(np.arange(len(runs)) % 2, runs) == mask.T.ravel()).all()
