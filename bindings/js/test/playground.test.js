// The playground's tests share their browsers, so they run as one file.
import "./playground-work.js";
import "./playground-controls.js";
import "./playground-explanations.js";
