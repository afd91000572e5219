<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/geopackage+sqlite3">
    <comment>GeoPackage</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <glob pattern="*.gpkg"/>
  </mime-type>
</mime-info>
