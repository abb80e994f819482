import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOError;
import java.io.IOException;
import java.net.URI;
import java.net.URLConnection;
import java.util.function.Function;

/** The adapter's side of docs/adapter-protocol.md, for any Java library. */
final class Protocol {
  private static final ObjectMapper JSON = new ObjectMapper();

  private Protocol() {}

  static ObjectNode object() {
    return JSON.createObjectNode();
  }

  /** Runs cases until there are no more. */
  static void serve(JsonNode hello, Function<JsonNode, JsonNode> run) {
    String url = System.getenv("REHEARSE_URL") + "/next";
    for (JsonNode next = post(url, hello); !next.isMissingNode(); next = post(url, hello)) {
      post(next.get("result_url").asText(), run.apply(next));
    }
  }

  /** Tells the runner that a handler ran. Returns its content, or throws its error. */
  static JsonNode call(JsonNode testCase, String name, String inputJson) {
    ObjectNode call = object().putNull("toolset").put("name", name);
    call.putRawValue("input", new RawValue(inputJson));
    JsonNode answer = post(testCase.get("tool_url").asText(), call);
    if (answer.get("is_error").asBoolean()) {
      throw new IllegalStateException(answer.get("content").asText());
    }
    return answer.get("content");
  }

  private static JsonNode post(String url, JsonNode body) {
    try {
      URLConnection connection = URI.create(url).toURL().openConnection();
      connection.setDoOutput(true);
      connection.setRequestProperty("content-type", "application/json");
      JSON.writeValue(connection.getOutputStream(), body);
      return JSON.readTree(connection.getInputStream());
    } catch (IOException e) {
      // An Error, since a tool loop would turn an Exception into an error result.
      throw new IOError(e);
    }
  }
}
