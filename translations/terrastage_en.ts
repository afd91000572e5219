<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Text</name>
    <message>
        <source>%1 needs a whole number from %2 to %3, such as 16 or &quot;0x10&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot draw a picture of %2 x %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>terrastage::Text</name>
    <message>
        <source>&quot;%1&quot; is neither a file nor a subcommand. The subcommands are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must not be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each minimum must be below its maximum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2 numbers with &quot;%3&quot; between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --help to see the usage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result could not be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>terrastage: warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More problems: %L1. The editor lists them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds from the start, or 1m30s, 00:01:30, or a date with a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario, such as exercise.gpkg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recorded run to lay over it: by default the latest, or none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the scenario itself. Write to another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the camera is, in the scenario&apos;s coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it looks at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the scenario&apos;s cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertical field of view (45)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which explosions and smoke are drawn (all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In pixels (%1x%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default high with a graphics card, and medium without</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What kind of camera sees it (visible)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to mesh the ground (roam-loop)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far any sample may be drawn from its place (1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most ROAM triangles; it outranks the error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deepest that ROAM goes, craters aside (45)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop smooths where (kb d + kc) T is under this (200)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per metre (1, or 10 a base cell where that is less)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharper folds stay sharp (45)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Loop leave the data, as in the paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--eye and --target are the same point, so the camera has no direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly a low tour of the terrain off screen, and time every frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the whole tour (1400)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row a frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For scripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TerraStage, a terrain scenario editor. With no subcommand it opens the editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario, or an elevation file to make one of; without it, the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default the one last used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the whole window once it is drawn, and quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor needs a display, and there is none. The subcommands need none: see terrastage --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the ground, its mesh, the events, the regions or the DAG to a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground at the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triangles that the view would draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table that imports to the same ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As .gpkg, .geojson, .shp, .fgb or .kml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The events&apos; DAG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default the base grid&apos;s spacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the scenario&apos;s coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add events, regions or an aerial picture to a scenario: all of them, or none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario to add to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table: CSV, TSV, XLSX or ODS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygons, lines or a class raster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An aerial or satellite picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four puffs for cartoon smoke, two by two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What 05:30 means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether times count from the start, or are times of day (elapsed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The raster&apos;s band of classes (1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field that names the material (material)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other values stay unpainted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not VALUE=MATERIAL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One material for everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of lines that have no field width_m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported into %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cartoon smoke now uses these puffs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A raster of %1 x %2 cells, %3 m wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe a scenario at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a scenario into an injection card, a file or a stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>emulator, xdma:N, v4l2:DEVICE, file:PATH or rtp://HOST:PORT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second (45)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without it, until Ctrl+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for every frame, as fast as they come</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of time,x,y,z,yaw,pitch,roll,fov; - is standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row a frame, with what became of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the frames that reached the emulator&apos;s memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--capture needs --to emulator. To keep a feed, use --to file:PATH.mkv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--profile and --relay-camera need --to emulator or xdma:N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is given for two outputs. Each needs a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card&apos;s registers (the reference design)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card&apos;s output (dvi)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default the first that holds the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the picture in a larger mode (fit)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of 16-bit grey on the output: one of the profile&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the card&apos;s Camera Link input round through PCIe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its standard deviation, of full scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Gaussian&apos;s standard deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop frames rather than let the pixel error grow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the scenario&apos;s time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the frame&apos;s number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames dropped: %L1. The last was because %2. --log gives the reason for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a scenario from elevation files, fractal ground or the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario to make</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elevation files; several make a mosaic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made-up hills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid&apos;s spacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the fractal (1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the fractal&apos;s side (1025); 2^30 in all is the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground at or below this is sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time 0, such as 2026-06-01T06:30+02:00</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date and time such as 2026-06-01T06:30+02:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace an existing file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a scenario&apos;s name ends in .gpkg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already. Give --force to replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made %1: %2 x %3 samples, %4 m apart, in %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a height map&apos;s black and white stand for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LO must be below HI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a picture&apos;s colours hold heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The band with the heights (1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a file with no coordinate system, or a wrong one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default the band&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the file&apos;s own coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give height, material and history for CSV on standard input: x,y or lat,lon or mgrs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a scenario at a time, into a picture or a video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .png or .bmp; with --to, an .mkv or .mp4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a video that ends at this time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second (30)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum up a frame log: ours, PresentMon&apos;s, CapFrameX&apos;s or MangoHud&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a log of several: one&apos;s name, or its number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also draw it, as a .png or an .svg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder is missing, or cannot be written to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly the tour once for each value of a setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as lmax=10:20:2 or mode=roam,roam-loop. One of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each whole tour (350)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat one of the papers&apos; experiments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory. Try a smaller terrain: crop it, or give it larger cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no band %2; it has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--encoding needs a picture with 8-bit red, green and blue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a colour picture, such as a photograph or a map, and not an elevation model. If its colours encode heights, give --encoding terrain-rgb or terrarium.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has only 256 levels of height, so slopes will show terraces. Use 16 bits if you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a height map does not say how high or how large it is. Give --z-range LOW:HIGH for its black and white, and --cell for its spacing, in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file does not say how far apart its samples are. Give --cell, in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has no coordinates, so --crs cannot place it. Leave --crs out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file names no coordinate system, and its coordinates look like degrees. If they are, give --crs EPSG:4326.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names no coordinate system, so its coordinates are taken as local metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives its heights in &quot;%2&quot;, which is taken as metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in metres across, and does not give the unit of its heights. They are taken as metres; if they are feet, give --z-unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>US survey feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is truncated or damaged: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is 0.001 to 100,000 m wide, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not say where it lies, so it cannot be part of a mosaic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--crop leaves nothing of %1. It is in the file&apos;s own coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no heights: every sample is void, or is no height on Earth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Void samples filled from their surroundings: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would make fewer than 2 x 2 samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 spans too much of the Earth for one flat map. Choose a part with --crop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one of %1 and %2 names a coordinate system. Give --crs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lies outside the coordinate system that it names. Give the right one with --crs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would make %L2 x %L3 samples, and the limit is 2^30 in all. Choose a part with --crop, or a wider spacing with --cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %L2 bytes, which is no square of 16-bit heights. Is it cut short?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds several grids, and none is named as elevation: %2. Extract one with gdal_translate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is truncated: its grid runs past the end of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is truncated: it has %L2 bytes, and its grid needs %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an elevation model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds scattered points, not a regular grid. Make a grid of them first, with gdal_grid or in a GIS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no whole SRTM tile. It is truncated, or has lost the name, such as N44W072.hgt, that places it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--crop leaves nothing of the terrain. It is in the scenario&apos;s coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would make more than 2^30 samples. Choose a part with --crop, or a wider spacing with --cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scenario holds at most 1,000,000 events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grid&apos;s size, place or heights are not valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start is a date, a time and a zone, such as 2025-08-20T09:00:00-07:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the wind is 0 to 60 m/s, from a bearing in degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was saved by a newer TerraStage, in format %1, and this one reads up to format %2. Update TerraStage to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this GeoPackage is not a TerraStage scenario. To use its elevation, make a new scenario from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a material needs a name, and a colour such as #867454.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a finish is one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hardness is %1 to %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program keeps %1 locked. Close it there, and open it again here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged: part of its elevation cannot be read (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its raster &quot;elevation&quot; is missing, or has been resized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the raster is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the land cover&apos;s classes do not match its list of materials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>table %1, fid %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table %1 is damaged: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a camera needs finite numbers, and a field of view between 0 and 180 degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a take needs a name, other than &quot;none&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table takes has no &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you have no permission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a scenario. Scenarios are GeoPackage files that TerraStage has made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program is using it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full, or has failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has been replaced by a scenario on other ground. Save under another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds work on other ground than this scenario&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture is a .png or a .bmp, and a video needs --to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BMP has no 16-bit grey. Use .png</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no 8-bit alpha channel. Save it as a 32-bit PNG: four puffs, two by two, on a transparent ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be read whole: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is transparent all over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it touches no part of the terrain. Is it of another place, or in another system than it says?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no band %1; it has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no data on the terrain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>land cover has at most 255 materials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of its values on the terrain is in --map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has lines, which need a width. Give --width in metres, or a field width_m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no field &quot;%1&quot;. Name one of its fields with --field (%2), or give --material.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>feature %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no polygon or line that touches the terrain. Is it of another place, or in another system than it says?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>polygons, lines or a class raster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no material. Use --map VALUE=MATERIAL, with one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>regions are written as .gpkg, .geojson, .shp, .fgb or .kml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fired by the instructor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rise (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey is before and orange after. Heights run from %1 to %2 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile and line of sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2, %3 m. The eye is %4 m above the ground, and the target %5 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2 to %3. The clock starts at %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As authored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut (m³)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill (m³)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deepest cut (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest fill (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no folder %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither yes nor no.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is off the terrain, and would be on it if x and y were swapped. x is east.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scenario has no coordinate system, so positions must be x and y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is off the terrain, and would be on it if latitude and longitude were swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is off the terrain, whose centre is at %1, %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a grid reference, a latitude and longitude, or an x and y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off the terrain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1: a quotation mark opens a cell, and none closes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not text, or is UTF-16 without a byte-order mark. Save it as CSV in UTF-8, or as XLSX or ODS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its text is damaged: it is not in the encoding that its byte-order mark names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two columns stand for %1. Rename one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; seems to be the delay, in a unit that is not known. Name it delay, and give seconds or times such as 5m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The headings are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no columns give the position: x and y, lat and lon, or mgrs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no column gives the time: time, or after.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no columns give the size: radius_m and depth_m, or yield_kg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the times look like a spreadsheet&apos;s numbers for dates. Format the cells as dates with times; or, if they are seconds, write s after one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more cells than the header. Does a number or a label hold the separator?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an event has a time or comes after others, not both. Empty one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty. Give a time, or the ids that the event comes after.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a delay needs the ids that the event comes after.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no position. Give x and y, lat and lon, or mgrs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a crater has a yield, or a radius and a depth, not both. Empty one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither cartoon nor realistic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More rows with faults: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %L2 rows under its header, and a table has 1 to 1,000,000 events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1 has the id %2 too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of those with times of their own, the first is at H+%1, and the last at H+%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a time is 0 to 30 days, not %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a field of view is 0.1 to 170 degrees, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no rows under its header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs one column %2. The header of poses is: time,x,y,z,yaw,pitch,roll,fov</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs the header x,y or lat,lon or mgrs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an old Excel workbook, or has a password. Save it as XLSX or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have three decimals, or grouped thousands. Write it without grouping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty, and needs a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be minutes and seconds, or hours and minutes. Write all three parts; or, for a table, give --time-format mm:ss or hh:mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no real date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in &quot;%1&quot; either the day or the month could be first. Write dates as 2026-12-25.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no time of day. Write it as 09:45 or 0945.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write seconds, or 1m30s, or 00:01:30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not within 0 to 30 days of the scenario&apos;s start, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it could not be projected onto the terrain: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no way is known from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coordinate system &quot;%1&quot; cannot be placed on Earth: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an angle such as 46.9 or 46°54&apos;00&quot;N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no latitude. Are latitude and longitude swapped?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longitude. Are latitude and longitude swapped?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an MGRS reference such as 11T QM 22402 98191.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no reason was given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: you have no permission to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read as %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its format is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a coordinate system. Give a code such as EPSG:32611.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size such as 1024x768, with sides of 1 to 8,192.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full resolution draws at most 4,097 x 4,097 samples, and this terrain has %L1 x %L2. Use ROAM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another event already has the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario holds at most 1,000,000 events, and this would make %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a crater or a burst has a yield. Give radius_m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a burst needs a yield.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a yield is above 0 kg and digs a radius of at most 2 km; %1 does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a radius is 0.25 m to 2 km, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a depth is above 0 m and at most 2 km, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turbulence is 0 to 2, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a burst throws 0 to 100,000 pieces of debris.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>smoke burns for more than 0 s and at most 30 days, not %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 is off the terrain, which spans x %3 to %4 and y %5 to %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 needs an end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line is at most 2,000 times as long as it is wide. Make it in parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Berm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no type of event. There are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an id is one word, since lists of ids have spaces between; &quot;%1&quot; is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a height above the ground is 0 m or more, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no colour. Write it as #d08040.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 never happens: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it comes after %1, and no event has that id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in, or waits for, a cycle of events that come after each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would come more than 30 days after the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it comes after %1, which is disabled or never happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 paints nothing: &quot;%2&quot; is no material.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 covers no part of the terrain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasure %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No take is named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No camera is named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A take needs a name, and &quot;%1&quot; stands for the scenario as authored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another take is already named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these events would wait for each other in a cycle: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> after </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it comes after &quot;%1&quot;, and no event has that id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no yield. Write it as 50 kg, 1.5 t, 20 kt or 1 Mt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay and the DAG gave different ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extraction, ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DAG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DAG, folded beforehand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The DAG takes %L1 times as long as replay, or %L2 times where it was folded beforehand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extraction against regions, with 5 changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extraction against changes, with 6 regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ends early, and more rows follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no frame log: it has no column MsBetweenPresents or FrameTime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no frame takes %1 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This log samples a frame every %L1 ms, and not every frame. Its figures are those of the samples, and miss the spikes between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frames of %L1 swap chains are taken together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log&apos;s last row is cut short, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has several processes. Choose one with --process, by its name or number: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no process %1. It has: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 processes have this name, and are taken together. --process also takes a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, frame %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 ms, %L2 fps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, %L1 triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped by the card&apos;s feed: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame time, ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall time, s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario time, s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames that are no slower, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %L2 % of frames take at most %L3 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many have a frame time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average, fps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frames over their total time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 % low, mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate from the mean time of the slowest 1 % of frames, their count rounded up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 % low, percentile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate of the fastest frame among that slowest 1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 % low, by time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate of the frame at which the slowest frames have filled 1 % of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median, ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle frame time, or the mean of the middle two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slowest, ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest frame time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean number in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail, ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean time of ROAM, Loop and shading pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing, ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean time from uploading the mesh until the picture is finished, effects included</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card drops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many frames the feed dropped meanwhile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fractal ground has 2 to 32,768 samples a side, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is 0.01 to 10,000 m wide, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>West wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salt marsh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ploughed field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stubble field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valley road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranging round, short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranging round, long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barrage on the road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ammunition dump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secondary explosion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire trench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle berm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road demolition, on order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depot up the valley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoke screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dump burns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observation post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approach from the sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the barrage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The road is cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked by smoke after %L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked after %L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked regions are not deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste at the pointer and the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel, or select nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held for the instructor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut in red, and fill in blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture of the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png *.bmp)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTML (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector files (*.geojson *.shp *.gpkg *.kml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground at the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GeoTIFF (*.tif)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesh of the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wavefront OBJ (*.obj)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph of the events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios (*.gpkg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New from elevation files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elevation (*.tif *.tiff *.hgt *.dt0 *.dt1 *.dt2 *.dem *.asc *.bt *.nc *.xyz *.img *.bil *.vrt *.png *.r16 *.raw)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From elevation files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On fractal ground…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx *.ods)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions or land cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes and rasters (*.shp *.geojson *.json *.gpkg *.kml *.gml *.tif *.tiff *.img)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aerial picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.tif *.tiff *.jp2 *.jpg *.jpeg *.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drape a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puffs for cartoon smoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png *.tif *.tiff)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the puffs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to the Author workspace to import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was opened here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace its changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to the pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit; with Ctrl, look around</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle or Shift+right drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W A S D, Q E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly, and sink or rise; faster with Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right or middle drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right double click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the viewport here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel, Ctrl+wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll, zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+drag from an event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain another after it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift, while dragging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to an event, or show them all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About TerraStage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TerraStage %1, a terrain scenario editor.
Built with Qt %2 and GDAL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play backwards, faster each time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play forwards, faster each time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the last event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feed the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame the whole terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to its place and time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region outlines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event footprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The viewport&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Videos (*.mp4 *.mkv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clip must end after it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New scenario from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 files, as one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heights in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 %, in magenta; they are filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag on the picture to crop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s own, or EPSG:32611</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A height map&apos;s greys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain-RGB colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrarium colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario will be %1 × %2: %L3 × %L4 samples, %5 apart, in %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import events from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>05:30 means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not decided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes and seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours and minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times of day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say above each column what it holds. Red rows cannot be read; point at one to see why. Nothing is imported until all can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(a note)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png *.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New scenario on fractal ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fractal ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import regions from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classes become land cover, under all painted regions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shapes become regions, on top of the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width of lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave unpainted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a material for at least one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press M to keep the time and the view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add keeps this view under a name. Keys at other times make it a path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cameras are made in the Author workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set key puts this view on the chosen camera&apos;s path at the playhead. Remove key takes away the key nearest to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A camera needs a name that no other has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set camera key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove camera key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The earlier time. The playhead is the later one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the playhead&apos;s time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show cut and fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 m³, up to %L2 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut (red)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill (blue)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a line with the Measure tool (U).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History of a spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No event has changed it so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the ground with the Inspect tool (I).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %L2 m, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−%L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuel dump, 1 t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depot, 100 t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 kt, surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>20 kt, surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>20 kt, air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 Mt, air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Natural</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the natural colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 is usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fireball is %1 across. The shock reaches %2 after %L3 s, and fades by %4. The cloud lasts %L5 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burst height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debris</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To suit the yield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cartoon puffs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Realistic smoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the screen near its source. It widens downwind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burns for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blows from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clockwise from north</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What goes out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 sent, %L2 dropped, %L3 fps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>99 % within %L1 ms of their pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card has shown %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last drop: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An RTP stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record the feed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings (*.mkv *.mp4 *.bmp)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for devices again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reference design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DVI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To suit the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaled to fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel for pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile&apos;s first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send its camera round through PCIe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the Camera Link bank back, and feeds that in place of the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the emulated card fail, for practice. Faults of the driver, the permission, the identity or another user show at the next start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the feed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows the viewport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps its own clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its own clock, or held, the trainees do not see you scrub and look around</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of the card&apos;s two banks goes out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>8-bit grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16-bit grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>24-bit colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the pixel error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise the mesh gets coarser while frames are close to being late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table or a pipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx *.ods)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of time,x,y,z,yaw,pitch,roll,fov, by which the equipment under test steers the camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log the feed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× soil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes this many times the charge to dig as large a crater as in soil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kg/m³</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× road speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emissivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the infrared, from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wild</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stony</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New from this…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a material named %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage events with the tools, or import a table of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint regions with the tools, or import them. The top one lies on top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dashed: before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On water it digs no crater.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too high to dig a crater.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 it digs a radius of %L2 m, %L3 m deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ids of other events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no date and time. Write it as 2026-06-21 09:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local date and time of time 0, which set the sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night vision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thermal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected: %L1 events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected: Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected: %L1 regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden region is no part of the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a corner to move it. Double-click an edge to add a corner, and a corner to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 × %L2, %3 apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 to %L2 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the land cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove land cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the draped picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the built-in smoke puffs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove puffs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No event is held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset goes back to the start of the scenario as authored, and keeps all takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far any sample in view may be drawn from its place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lmax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bintree&apos;s greatest depth. Craters go as deep as they need</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before Loop. It outranks the pixel error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold a frame rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop smooths a triangle where (kb d + kc) T &lt; xi; d is its distance, and T its evenness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>xi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crease angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s raw rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the surface leave the data, so the pixel error no longer holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To suit the renderer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All but clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the viewport. The feed always has them all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROAM + Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hue for each ROAM depth, paler for each Loop level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shallow ROAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autosave failed, so a crash would lose unsaved work. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Instructor workspace changes only takes. Switch to Author to edit the scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is also open in %2. Saving here replaces what is changed there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been moved or deleted. Save to write it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload, and drop changes made here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work on %1 can be recovered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not closed properly. Its unsaved work was kept at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovered scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario that was never saved was kept at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions imported: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is draped on the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The land cover is imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the scenario itself. Export under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists, so this feed writes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has got through for %L1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a chart&apos;s name ends in .png or .svg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that differ from the defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renderer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wheel zooms and a right drag pans. A drag selects frames for the statistics, and a click goes to one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is another program&apos;s log, which has no scenario time to plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is another program&apos;s log, which has no times or cameras to go to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was drawn on another terrain. Open its scenario to go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the frames of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size, the settings or the scenario changed during this run. The last ones are given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeping %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run %1 is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the kept runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was drawn, so there is no run. Play, or move the camera, while recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide its curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording. Play, or move the camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load reads our logs, PresentMon&apos;s, CapFrameX&apos;s and MangoHud&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kept run is here again after a restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the live curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load frame logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame logs (*.csv *.tsv *.xlsx *.ods)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a setting and its values, or one of the papers&apos; experiments, and press Start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The low tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list such as 1,2,4, or FROM:TO:STEP. The other settings are those of the Terrain dock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each whole flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before any event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarked %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 s after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held for the instructor to fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for an event that has not happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never happens: see Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from one event to another to chain them. Drag the background to pan; the wheel zooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events, and what each depends on, show here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is dug into by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the selection depends on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>depends on the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earthworks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No events yet. Click on the ruler to choose a time, then use the Crater tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the ruler to scrub, an event to move it, and a selected event&apos;s ring onto another to chain them. Ctrl+wheel zooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click for a barrage on an area, or drag for one that walks along a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far from the point or the line a round may fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To suit the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 keeps the brush the same size on the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint the chosen material.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to reveal the ground under all paint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to stage a crater at the playhead&apos;s time, or drag out its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag over a crater to fill it in at the playhead&apos;s time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the ground to see which events shaped it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from an observer to a target for distance, profile and line of sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to stage a large burst at the playhead&apos;s time, then play to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to start a smoke screen at the playhead&apos;s time, then play to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 across: zoom in to see it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius and depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yield and material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to paint the connected ground of one material, within the circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outline is traced on 640 samples across the circle, so a smaller one is more exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from end to end to dig a trench at the playhead&apos;s time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from end to end to raise a berm at the playhead&apos;s time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only on some slopes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flattest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steepest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only at some heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was painted: no ground there passes the slope and height filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click each corner. Double-click, Enter or the first corner closes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from corner to corner. Its sides run north and east.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to select, and drag to move. Right drag orbits, middle drag pans, the wheel zooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card&apos;s camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 90, 1m30s or 00:01:30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of TNT, such as 50 kg, 1.5 t, 20 kt or 1 Mt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 km</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 m²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 ha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 km²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a grid reference, or lat, lon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>11T QM 22402 98191, or 46.9, -114.08, or x, y (Ctrl+G)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] – TerraStage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work under way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not finished. Cancel it, and quit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 fps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card: FAULT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card: off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card: starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card: camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card: held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card: live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a time to go there, such as 90, 1m30s or 00:01:30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Materials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Injection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset this workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card&apos;s profile has no mode &quot;%1&quot;. It has: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame of %1 x %2 needs %L3 bytes, and a slot of the card holds %L4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card does not show the slot that was committed. Check the profile&apos;s commit and shown_slot registers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card is not being fed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card&apos;s profile has no camera_link_bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card has no picture from its Camera Link input. Is the camera on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in the format of a newer TerraStage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no register. There are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs an offset of its own that is a multiple of 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>codes.source needs a code for pcie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs an address and slots that are multiples of 4096 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the two banks overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card&apos;s profile has no %1 &quot;%2&quot;. It has: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: this is not JSON: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the card&apos;s identity is 0x%1, and the profile expects 0x%2. Nothing was written to it. Choose the profile of this card&apos;s design.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the udev rule 60-terrastage-xdma.rules, and join the group video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program is feeding this card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such device, since the XDMA driver is not loaded. Install it, and run: modprobe xdma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the driver found the card, but no BAR for its registers. The FPGA design needs the AXI-Lite master interface.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XDMA driver is loaded, but found no such card, or none of its BARs. See dmesg, and restart after programming the FPGA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the register at 0x%1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the card has gone from the bus. Check its seating and power, and whether its FPGA was reprogrammed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the register at 0x%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only %L1 of a frame&apos;s %L2 bytes were moved, so the frame was not used. See dmesg for the engine&apos;s error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the transfer timed out (error %1). Check that the card has memory at the profile&apos;s addresses, and that its interrupts arrive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the DMA engine is stuck busy. Reload the XDMA driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the transfer failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no vertical sync comes from the card. Its output is not running, or the profile names another event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: you have no permission to use it. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: another program is using it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No register BAR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No permission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong identity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine stuck busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout, as error 512</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No vertical sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drawing was too slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the receiver was not ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the system was too busy to send it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the transfer failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log %1 could not be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no fault of the emulator, such as timeout or timeout@100. There are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a card&apos;s number. xdma:0 stands for /dev/xdma0_user and its fellows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file:%1: a recording&apos;s name ends in .mkv, .mp4 or .bmp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not something that frames can be sent to. There are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emulated card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XDMA card %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the group video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a V4L2 device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is no single-plane video output that can be streamed to. Is it the device&apos;s capture side?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take a frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start streaming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program is using it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device has gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the driver would not %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose its digital output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take the timings that it offers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take a format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes none of the pixel formats that can be sent: grey, 16-bit grey, RGB or packed YUV 4:2:2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give buffers to map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its buffers cannot be mapped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has stopped taking frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a buffer back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs the program ffmpeg, which could not be started. Install it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written: the disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: ffmpeg has stopped taking frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: ffmpeg ended before the feed did. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was recorded is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BMP has no 16-bit grey. Record to an .mkv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already. Give the sequence another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a video&apos;s name ends in .mkv or .mp4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address such as rtp://127.0.0.1:5004.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clip must end after it starts, not run from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available through EGL. Install libegl-mesa0 and libgl1-mesa-dri, which need no graphics card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the cloud, on land</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the cloud, at sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame rate against debris, in a 20 kt burst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces of debris</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper, on a graphics card: 195, 157 and 107 frames/s with 100, 200 and 260 pieces; at least 90 with everything, and 50 at sea.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 1,400-frame tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROAM + Loop against ROAM at Lmax 25, averaged by hundreds of frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lmax 15 to 45</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROAM + Loop against ROAM, at equal Lmax and at equally fine triangles near the eye, with the error of each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>39 thresholds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame rate and the error against xi, at Lmax 25.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extraction against regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The DAG against replay, with 5 changes on 522,242 triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extraction against changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The DAG against replay, with 6 regions on 522,242 triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A burst&apos;s debris</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame rate against the count of debris: with no cloud, on land and at sea.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tour, averaged by hundreds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s ROAM + Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s ROAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROAM + Loop: %L1 frames/s. ROAM: %L2. The ratio is %L3, and the paper&apos;s 1.25.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROAM at equal Lmax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROAM as fine near the eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROAM + Loop against ROAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROAM + Loop has %L1 times ROAM&apos;s rate at equal Lmax, and %L2 times at equally fine triangles near the eye. The paper&apos;s ratio is 1.25.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame rate against Loop&apos;s threshold, at Lmax 25</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s best thresholds, 175 to 210, are shaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range such as 10:50:5, with a start, a greater end and a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame rate against %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep takes 1 to %1 values, such as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 is left out: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 frames each, at %2, on %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor needs OpenGL 3.3, which this display does not offer. Install a graphics driver, or Mesa&apos;s software one (libgl1-mesa-dri).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
