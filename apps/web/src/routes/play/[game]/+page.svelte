<h1>Play</h1>
