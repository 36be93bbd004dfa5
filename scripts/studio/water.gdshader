// Clear, calm water. It tints what is drawn behind it by how far the light has gone through it.
shader_type spatial;
render_mode unshaded, cull_disabled, shadows_disabled;

uniform sampler2D screen : hint_screen_texture, filter_nearest, repeat_disable;
uniform sampler2D depths : hint_depth_texture, filter_nearest, repeat_disable;

// The share of red, green and blue that each metre takes out.
const vec3 ABSORBED = vec3(0.2, 0.062, 0.05);
const vec3 DEEP = vec3(0.04, 0.27, 0.44);
const vec3 SKY = vec3(0.62, 0.76, 0.88);
const int RAYS = 12;

varying vec3 place;

float hashed(vec2 corner) {
    return fract(sin(dot(mod(corner, 289.0), vec2(12.99, 78.23))) * 43758.5);
}

float noise(vec2 at) {
    vec2 corner = floor(at);
    vec2 t = smoothstep(0.0, 1.0, at - corner);
    return mix(mix(hashed(corner), hashed(corner + vec2(1, 0)), t.x),
               mix(hashed(corner + vec2(0, 1)), hashed(corner + vec2(1, 1)), t.x), t.y) - 0.5;
}

// Metres under the water, of what is drawn at a place on the screen.
float depth_at(vec2 at, mat4 to_world) {
    vec4 point = to_world * vec4(vec3(at, texture(depths, at).r) * 2.0 - 1.0, 1.0);
    return max(-point.y / point.w, 0.0);
}

void vertex() {
    place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
}

void fragment() {
    vec2 turned = mat2(vec2(0.8, 0.6), vec2(-0.6, 0.8)) * place.xz;
    float near = 1.0 / (1.0 + length(VERTEX) / 120.0);
    float ripple = (noise(turned * vec2(0.9, 0.4)) + noise(place.xz * 0.23)) * near;
    float down = normalize(CAMERA_POSITION_WORLD - place).y;
    mat4 to_world = INV_VIEW_MATRIX * INV_PROJECTION_MATRIX;

    // Ripples bend the rays, and so blur what lies deep.
    float blur = min(depth_at(SCREEN_UV, to_world), 5.0) * 0.35 / length(VERTEX);
    vec3 seen = vec3(0.0);
    float rays = 0.0;
    for (int ray = 0; ray < RAYS; ray++) {
        float turn = 2.4 * float(ray) + 9.0 * ripple;
        vec2 at = SCREEN_UV + vec2(cos(turn), 0.6 * sin(turn)) * blur * sqrt(float(ray) / float(RAYS));
        float depth = depth_at(at, to_world);
        if (depth <= 0.0 && ray > 0) continue;
        // Refraction bends every ray to within 49 degrees of straight down.
        float path = depth * (2.5 - 0.5 * down) + 0.15 * depth * depth;
        seen += mix(DEEP, texture(screen, at).rgb, exp(-ABSORBED * path));
        rays += 1.0;
    }
    float mirrored = 0.55 * pow(1.0 - clamp(down + 0.09 * ripple, 0.0, 1.0), 9.0);
    ALBEDO = mix(seen / rays, SKY, mirrored);
}
